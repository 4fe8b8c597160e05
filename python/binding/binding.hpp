#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <functional>

#include "ladders/context.hpp"
#include "ladders/io/arguments.hpp"
#include "ladders/output/value.hpp"

namespace ladders::python {

namespace py = pybind11;

/// A result as Python objects, made by the `record`, `table` and `vector` of `builder`.
py::object to_python(const Value& value, const py::object& builder);
/// Keyword arguments as `_calls.options` leaves them: plain scalars, lists and dicts.
Arguments arguments_from(const py::dict& options);
Rational rational_from(const py::handle& fraction);

/// As a `LaddersWarning`. It needs the GIL.
void issue_warning(const std::string& message);

/// Runs `body` without the GIL, on a thread of its own, while this one watches for Ctrl-C and
/// passes on its warnings. With `keeps_result`, a `body` that returns after Ctrl-C is not an error.
void run_interruptibly(int threads, bool keeps_result,
                       const std::function<void(const Context&)>& body);

py::dict state_of_chain(const MarkovChain& chain);
MarkovChain chain_from_state(const py::dict& state);

}  // namespace ladders::python
