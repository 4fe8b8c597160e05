#include "binding.hpp"

#include <sstream>

#include "ladders/api/write.hpp"
#include "ladders/base/flint_memory.hpp"
#include "ladders/io/game_draft.hpp"
#include "ladders/ladders.hpp"
#include "ladders/output/describe.hpp"
#include "ladders/output/writers.hpp"

namespace ladders::python {
namespace {

/// The result of any command.
struct Answer {
  std::variant<BoardView, Playthrough, Simulation, Analysis, Distribution, Position,
               TransitionMatrix, Spectrum, Race, Sweep, Design, ChainAnalysis>
      result;

  py::object data(const py::object& builder) const {
    Object fields = std::visit([](const auto& found) { return describe(found); }, result);
    std::erase_if(fields, [](const Field& field) { return field.key == "game"; });
    return to_python(fields, builder);
  }
  std::optional<Game> game() const {
    return std::visit(
        Overloaded{[](const ChainAnalysis&) { return std::optional<Game>(); },
                   [](const auto& found) -> std::optional<Game> { return found.game; }},
        result);
  }
  std::string text(std::string_view format) const {
    std::ostringstream out;
    std::visit(
        [&](const auto& found) {
          write_styled(out, found, named<Format>(format), {.spelling = Spelling::python});
        },
        result);
    return out.str();
  }
};

template <class Call>
auto call_with(Arguments::Texts texts, const Call& call, bool keeps_result = false) {
  const Arguments arguments(std::move(texts));
  std::optional<decltype(call(arguments, Context{}))> result;
  run_interruptibly(arguments.read("threads", small_number).value_or(0), keeps_result,
                    [&](const Context& context) { result = call(arguments, context); });
  return std::move(*result);
}

/// Makes a command a method that takes its options as text.
template <class Subject, class Options, class Result>
auto method(Result (*command)(const Subject&, const Options&, const Context&)) {
  return [command](const Subject& subject, Arguments::Texts texts) {
    auto result = call_with(
        std::move(texts),
        [&](const Arguments& arguments, const Context& context) {
          return command(subject, read_options<Options>(arguments), context);
        },
        std::is_same_v<Result, Design>);
    if constexpr (std::is_same_v<Result, std::string>) {
      return py::bytes(result);
    } else {
      return Answer{std::move(result)};
    }
  };
}

Game finish_draft(GameDraft draft, Arguments::Texts texts) {
  draft.apply(Arguments(std::move(texts)));
  return std::move(draft).finish();
}

void bind_game(py::module_& module) {
  using Released = py::call_guard<py::gil_scoped_release>;
  py::class_<Game>(module, "Game")
      .def(py::init([] { return Game(); }))
      .def_static("built_in",
                  [](std::string_view name, Arguments::Texts texts) {
                    return finish_draft(GameDraft(Game::built_in(name)), std::move(texts));
                  })
      .def_static(
          "load",
          [](const std::string& file, Arguments::Texts texts) {
            return finish_draft(GameDraft::from_file(file), std::move(texts));
          },
          Released())
      .def_static(
          "parse",
          [](std::string_view text, std::string_view format) {
            return Game::parse(text, named<GameFormat>(format));
          },
          Released())
      .def(
          "changed",
          [](const Game& game, Arguments::Texts texts) {
            return finish_draft(GameDraft(game), std::move(texts));
          },
          Released())
      .def("data", [](const Game& game,
                      const py::object& builder) { return to_python(describe(game), builder); })
      .def("to_toml", &Game::to_toml)
      .def("show",
           [](const Game& game, Arguments::Texts texts) {
             return Answer{call_with(
                 std::move(texts),
                 [&](const Arguments&, const Context& context) { return show(game, context); })};
           })
      .def("play", method(play))
      .def("simulate", method(simulate))
      .def("analyze", method<Game, AnalyzeOptions, Analysis>(analyze))
      .def("distribution", method(distribution))
      .def("position", method(position))
      .def("matrix", method(matrix))
      .def("spectrum", method<Game, SpectrumOptions, Spectrum>(spectrum))
      .def("race", method(race))
      .def("plot", method<Game, PlotOptions, std::string>(plot))
      .def("report", method(report))
      .def("sweep", method(sweep))
      .def("design", method(design));
}

MarkovChain chain_from(std::size_t size, const py::iterable& triples,
                       std::vector<std::string> labels, Arguments::Texts texts) {
  std::vector<MarkovChain::Entry> entries;
  for (const py::handle item : triples) {
    const auto triple = item.cast<py::tuple>();
    entries.push_back(
        {triple[0].cast<std::size_t>(), triple[1].cast<std::size_t>(), rational_from(triple[2])});
  }
  const py::gil_scoped_release released;
  return {size, entries, std::move(labels),
          read_options<MatrixReading>(Arguments(std::move(texts)))};
}

void bind_chain(py::module_& module) {
  py::class_<MarkovChain>(module, "Chain")
      .def(py::init(&chain_from))
      .def_static(
          "load",
          [](const std::string& file, Arguments::Texts texts) {
            return MarkovChain::load(file,
                                     read_options<MatrixReading>(Arguments(std::move(texts))));
          },
          py::call_guard<py::gil_scoped_release>())
      .def("state_count", &MarkovChain::state_count)
      .def("label", &MarkovChain::label)
      .def("analyze", method<MarkovChain, ChainOptions, ChainAnalysis>(analyze))
      .def("spectrum", method<MarkovChain, SpectrumOptions, Spectrum>(spectrum));
}

void bind_input_error(py::module_& module) {
  // Never released: it must outlive the module, as exceptions may be translated at exit.
  static const py::handle type =
      py::exception<InputError>(module, "InputError", PyExc_ValueError).release();
  type.attr("option") = py::none();
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature.
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(thrown);
    } catch (const InputError& error) {
      const py::object raised = type(error.message(Spelling::python));
      if (!error.option().empty()) raised.attr("option") = error.option();
      PyErr_SetObject(type.ptr(), raised.ptr());
    }
  });
}

void bind_answer(py::module_& module) {
  py::class_<Answer>(module, "Answer")
      .def("data", &Answer::data)
      .def("game", &Answer::game)
      .def("text", &Answer::text)
      .def("chart",
           [](const Answer& answer, std::string_view format) {
             return py::bytes(plot(std::get<Sweep>(answer.result), named<PictureFormat>(format)));
           })
      .def("export", [](const Answer& answer, std::string_view name) {
        const auto format = named<ExportFormat>(name);
        std::ostringstream chain;
        std::ostringstream labels;
        write_chain(chain, std::get<TransitionMatrix>(answer.result), format);
        if (has_label_file(format))
          write_chain_labels(labels, std::get<TransitionMatrix>(answer.result), format);
        return std::pair(chain.str(), labels.str());
      });
}

}  // namespace
}  // namespace ladders::python

PYBIND11_MODULE(_core, module) {
  using namespace ladders::python;
  bind_input_error(module);
  ladders::on_flint_out_of_memory([] { throw std::bad_alloc(); });
  module.def("version", ladders::version);
  bind_answer(module);
  bind_game(module);
  bind_chain(module);
}
