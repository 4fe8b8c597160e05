#include "binding.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/native/algebra/flint.hpp"

namespace ladders::python {
namespace {

// Integers cross in hexadecimal, as Python limits the length of decimal ones.
constexpr int base = 16;

py::object python_integer(const fmpz* value) {
  std::string digits(fmpz_sizeinbase(value, base) + 2, '\0');
  fmpz_get_str(digits.data(), base, value);
  PyObject* const integer = PyLong_FromString(digits.c_str(), nullptr, base);
  if (integer == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(integer);
}

class Converter {
 public:
  explicit Converter(const py::object& builder)
      : record_(builder.attr("record")),
        table_(builder.attr("table")),
        vector_(builder.attr("vector")),
        fraction_(py::module_::import("fractions").attr("Fraction")) {}

  py::object convert(const Value& value) const { return std::visit(*this, value.data); }

  py::object operator()(std::monostate /*null*/) const { return py::none(); }
  py::object operator()(Waiting /*square*/) const { return py::none(); }
  py::object operator()(bool truth) const { return py::bool_(truth); }
  py::object operator()(std::int64_t number) const { return py::int_(number); }
  py::object operator()(std::uint64_t number) const { return py::int_(number); }
  py::object operator()(const std::string& text) const { return py::str(text); }
  py::object operator()(const Number& number) const {
    if (number.exact() == nullptr) return py::float_(number.value());
    return fraction_(python_integer(whole(*number.exact())),
                     python_integer(fmpq_denref(raw(*number.exact()))));
  }
  py::object operator()(const List& list) const {
    py::list items;
    for (const Value& item : list) items.append(convert(item));
    return items;
  }
  py::object operator()(const Sequence& sequence) const {
    py::list items;
    for (std::size_t i = 0; i < sequence.size; ++i) items.append(convert(sequence.item(i)));
    return vector_(items);
  }
  py::object operator()(const Object& object) const {
    py::dict fields;
    for (const Field& field : object) add(field, fields);
    return record_(fields);
  }
  py::object operator()(const Mapping& mapping) const {
    py::dict fields;
    for (std::size_t i = 0; i < mapping.size; ++i) add(mapping.entry(i), fields);
    return fields;
  }
  py::object operator()(const Table& table) const {
    std::vector<py::list> columns(table.columns.size());
    for (std::size_t i = 0; i < table.size; ++i) {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      const List row = table.row(i);
      for (std::size_t column = 0; column < columns.size(); ++column)
        columns[column].append(convert(row[column]));
    }
    return table_(table.columns, columns);
  }

 private:
  void add(const Field& field, py::dict& fields) const {
    if (!field.value.is_left_out()) fields[py::str(field.key)] = convert(field.value);
  }

  py::object record_;
  py::object table_;
  py::object vector_;
  py::object fraction_;
};

Node node_from(const py::handle& value) {
  if (value.is_none()) return {};
  if (py::isinstance<py::bool_>(value)) return Node::of(value.cast<bool>());
  if (py::isinstance<py::int_>(value)) return Node::of(value.cast<std::int64_t>());
  if (py::isinstance<py::float_>(value)) return Node::of(value.cast<double>());
  if (py::isinstance<py::list>(value)) {
    Node list{.kind = Node::Kind::list};
    list.children.reserve(py::len(value));
    for (const py::handle item : value) list.children.push_back(node_from(item));
    return list;
  }
  if (py::isinstance<py::dict>(value)) {
    Node map{.kind = Node::Kind::map};
    map.children.reserve(py::len(value));
    for (const auto& [key, item] : value.cast<py::dict>())
      map.children.emplace_back(node_from(item)).key = py::str(key);
    return map;
  }
  return Node::of(std::string(py::str(value)));
}

}  // namespace

Arguments arguments_from(const py::dict& options) {
  Arguments arguments;
  for (const auto& [name, value] : options)
    arguments.set(name.cast<std::string>(), node_from(value));
  return arguments;
}

py::object to_python(const Value& value, const py::object& builder) {
  return Converter(builder).convert(value);
}

Rational rational_from(const py::handle& fraction) {
  if (py::isinstance<py::float_>(fraction)) {
    // The shortest decimal, so that 0.1 means here what it does in a file.
    const std::string text = fmt::to_string(fraction.cast<double>());
    if (auto value = Rational::parse(text)) return std::move(*value);
    fail("the entry {} is not a number; write 0 where there is no transition", text);
  }
  const auto part = [&](const char* name) {
    Rational value;
    fmpz_set_str(whole(value),
                 py::str("{:x}").format(fraction.attr(name)).cast<std::string>().c_str(), base);
    return value;
  };
  return part("numerator") / part("denominator");
}

}  // namespace ladders::python
