// A chain as plain values, for pickles.

#include "binding.hpp"

#include "ladders/markov/chain/labelled_chain.hpp"

namespace ladders::python {

// The weights and the edges are kept as they are stored, so that doubles round, and seeds walk, as
// they did before.

py::dict state_of_chain(const MarkovChain& chain) {
  const LabelledChain& data = LabelledChain::of(chain);
  py::list units;
  for (const Rational& unit : data.chain.weights.units()) units.append(unit.to_string());
  py::list weights;
  for (const auto [count, unit] : data.chain.weights.multiples())
    weights.append(py::make_tuple(count, unit));
  py::list rows;
  for (State state = 0; state < data.chain.size(); ++state) {
    py::list row;
    for (const auto [to, weight] : data.chain.row(state)) row.append(py::make_tuple(to, weight));
    rows.append(row);
  }
  return py::dict(py::arg("units") = units, py::arg("weights") = weights, py::arg("rows") = rows,
                  py::arg("labels") = data.labels, py::arg("first_number") = data.first_number,
                  py::arg("groups") = data.groups, py::arg("rescaled_rows") = data.rescaled_rows,
                  py::arg("also_goes_by_numbers") = data.also_goes_by_numbers);
}

MarkovChain chain_from_state(const py::dict& state) {
  LabelledChain data;
  for (const py::handle unit : state["units"])
    data.chain.weights.add_unit(Rational::parse(unit.cast<std::string>()).value());
  for (const py::handle weight : state["weights"]) {
    const auto [count, unit] = weight.cast<std::pair<std::uint64_t, std::uint32_t>>();
    data.chain.weights.add_multiple({count, unit});
  }
  for (const py::handle row : state["rows"]) {
    for (const auto& [to, weight] : row.cast<std::vector<std::pair<State, std::uint32_t>>>())
      data.chain.edges.push_back({to, weight});
    data.chain.end_row();
  }
  data.labels = state["labels"].cast<decltype(data.labels)>();
  data.first_number = state["first_number"].cast<std::size_t>();
  data.groups = state["groups"].cast<decltype(data.groups)>();
  data.rescaled_rows = state["rescaled_rows"].cast<std::size_t>();
  data.also_goes_by_numbers = state["also_goes_by_numbers"].cast<bool>();
  return std::move(data).share();
}

}  // namespace ladders::python
