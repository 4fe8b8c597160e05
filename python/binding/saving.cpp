#include "binding.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/files/chains/load_chain.hpp"
#include "ladders/front/commands/replacing.hpp"

namespace ladders::python {
namespace {

/// Throws `InputError` if the labels cannot go there.
py::bytes label_file_for(const std::string& transitions) {
  const std::filesystem::path labels = label_file_of(transitions);
  if (labels == transitions)
    fail("{} is the name that the labels need; give the chain's own file the extension .tra",
         in_quotes(transitions));
  require_labels_replaceable(labels);
  return labels.string();
}

}  // namespace

void bind_saving(py::module_& module) {
  module.def("is_game_file", [](const std::string& file) { return is_game_file(file); });
  module.def("require_game_replaceable",
             [](const std::string& file) { require_game_replaceable(file); });
  module.def("require_report_replaceable",
             [](const std::string& file) { require_report_replaceable(file, "save(file)"); });
  module.def("label_file_for", label_file_for);
}

}  // namespace ladders::python
