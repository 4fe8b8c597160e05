#include "binding.hpp"

#include <sstream>

#include "ladders/base/numbers/exact_algebra.hpp"
#include "ladders/files/chains/chain_file.hpp"
#include "ladders/files/chains/label_matching.hpp"
#include "ladders/files/chains/sequences.hpp"
#include "ladders/files/games/game_draft.hpp"
#include "ladders/front/commands/command.hpp"

namespace ladders::python {
namespace {

Answer run_command(std::string_view name, const py::dict& options, Request request) {
  const Command& command = command_named(name);
  const Arguments arguments = arguments_from(options);
  Answer answer;
  run_interruptibly(arguments.get<int>("threads").value_or(0), command.answers_when_cancelled,
                    [&](const Context& context) {
                      request.context = context;
                      answer = command.prepare(arguments)(request);
                    });
  return answer;
}

/// The game that `begin()` drafts, with some settings changed.
template <class Begin>
Game game_with(const py::dict& settings, const Begin& begin) {
  const Arguments arguments = arguments_from(settings);
  std::vector<std::string> warnings;
  Game game;
  without_gil([&] {
    GameDraft draft = begin();
    draft.apply(arguments);
    game =
        std::move(draft).finish({.warn = [&](const std::string& text) { warnings.push_back(text); },
                                 .spelling = Spelling::python});
  });
  std::ranges::for_each(warnings, issue_warning);
  return game;
}

/// The name and the help of each setting of a game.
std::vector<std::pair<std::string_view, std::string_view>> describe_settings() {
  std::vector<std::pair<std::string_view, std::string_view>> settings;
  for (const auto& options : {board_options(), rule_options()}) {
    for (const Option& option : options) settings.emplace_back(option.name, option.help);
  }
  return settings;
}

/// What `make(context)` gives, with its warnings issued.
template <class Make>
MarkovChain chain_made_by(const Make& make) {
  std::optional<MarkovChain> chain;
  run_interruptibly(0, false, [&](const Context& context) { chain = make(context); });
  return chain.value();
}

MarkovChain chain_of_game(Game game, const py::dict& options) {
  const Arguments arguments = arguments_from(options);
  game.strategies =
      arguments.get<std::vector<Strategy>>("strategy").value_or(std::vector<Strategy>{});
  return chain_made_by([&](const Context& context) { return markov_chain(game, context); });
}

void bind_game(py::module_& module) {
  py::class_<Game>(module, "Game")
      .def(py::init([] { return Game(); }))
      .def_static("built_in",
                  [](std::string_view name, const py::dict& settings) {
                    return game_with(settings, [&] { return GameDraft(Game::built_in(name)); });
                  })
      .def_static("load",
                  [](const std::string& file, const py::dict& settings) {
                    return game_with(settings, [&] { return GameDraft::from_file(file); });
                  })
      .def_static("parse",
                  [](std::string_view text, std::string_view format) {
                    return game_with({}, [&] {
                      return GameDraft(text, named<GameFormat>(format), "the game's text");
                    });
                  })
      .def("changed",
           [](const Game& game, const py::dict& settings) {
             return game_with(settings, [&] { return GameDraft(game); });
           })
      .def("data", [](const Game& game,
                      const py::object& builder) { return to_python(describe(game), builder); })
      .def("to_toml", &Game::to_toml)
      .def(
          "run",
          [](const Game& game, std::string_view command, const py::dict& options,
             std::string_view format, std::vector<Game> others) {
            return run_command(command, options,
                               {.game = &game, .format = format, .other_games = std::move(others)});
          },
          py::arg("command"), py::arg("options"), py::arg("format") = "",
          py::arg("others") = py::list())
      .def("chain", chain_of_game)
      .def(py::pickle([](const Game& game) { return game.to_toml(); },
                      [](const std::string& text) { return Game::parse(text); }));
}

std::vector<MarkovChain::Entry> entries_from(const py::iterable& triples) {
  std::vector<MarkovChain::Entry> entries;
  for (const py::handle item : triples) {
    const auto triple = item.cast<py::tuple>();
    entries.push_back(
        {triple[0].cast<std::size_t>(), triple[1].cast<std::size_t>(), rational_from(triple[2])});
  }
  return entries;
}

MarkovChain chain_from(std::size_t size, const py::iterable& triples,
                       const std::vector<std::string>& labels, const py::dict& options) {
  const auto entries = entries_from(triples);
  const MatrixReading reading = matrix_reading(arguments_from(options));
  return chain_made_by(
      [&](const Context& context) { return MarkovChain(size, entries, labels, reading, context); });
}

/// Its rows and columns are matched as those of a table in a file are.
MarkovChain chain_from_frame(Cells rows, Cells columns, std::string corner,
                             const py::iterable& triples, bool has_blanks_and_zeros,
                             const py::dict& options) {
  const TableSides sides{std::move(rows), std::move(columns), std::move(corner)};
  const auto entries = entries_from(triples);
  const MatrixReading reading = matrix_reading(arguments_from(options));
  return chain_made_by([&](const Context& context) {
    ChainDraft draft{.chain = {.also_goes_by_numbers = true}};
    const auto state_of_column = match_sides(sides, reading, draft);
    for (const auto& [row, column, value] : entries)
      draft.entries.add(row, state_of_column.at(column), value);
    if (has_blanks_and_zeros) doubt_empty_cell("a cell", reading, draft);
    check_table(sides, reading, draft);
    return std::move(draft).finish(reading, context);
  });
}

/// The option `matrix` is a dict of dicts.
MarkovChain chain_from_nested(const py::dict& options) {
  const Arguments arguments = arguments_from(options);
  return chain_made_by([&](const Context& context) {
    return draft_of_nested(*arguments.find("matrix"), "the matrix")
        .finish(matrix_reading(arguments), context);
  });
}

MarkovChain chain_from_walks(const std::vector<Cells>& walks) {
  return chain_made_by([&](const Context& context) {
    WalkCounter counter("");
    for (const Cells& walk : walks) counter.add(walk);
    return std::move(counter).fitted(/*keeps_spellings=*/true, context);
  });
}

void bind_chain(py::module_& module) {
  py::class_<MarkovChain>(module, "Chain")
      .def(py::init(&chain_from))
      .def_static("load",
                  [](const std::string& file, const py::dict& options) {
                    const MatrixReading reading = matrix_reading(arguments_from(options));
                    return chain_made_by([&](const Context& context) {
                      return MarkovChain::load(file, reading, context);
                    });
                  })
      .def_static("from_frame", chain_from_frame)
      .def_static("from_nested", chain_from_nested)
      .def_static("from_walks", chain_from_walks)
      .def("relabelled",
           [](const MarkovChain& chain, std::vector<std::string> labels) {
             LabelledChain data = LabelledChain::of(chain);
             require_labels(labels, chain.state_count());
             data.labels = std::move(labels);
             return std::move(data).share();
           })
      .def("state_count", &MarkovChain::state_count)
      .def("label", &MarkovChain::label)
      .def(py::pickle(&state_of_chain, &chain_from_state))
      .def("run", [](const MarkovChain& chain, std::string_view command, const py::dict& options) {
        return run_command(command, options, {.chain = &chain});
      });
}

void bind_input_error(py::module_& module) {
  // Never released: it must outlive the module, as exceptions may be translated at exit.
  static const py::handle type =
      py::exception<InputError>(module, "InputError", PyExc_ValueError).release();
  type.attr("option") = py::none();

  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const InputError& error) {
      const py::object raised = type(error.message(Spelling::python));
      if (!error.option().empty()) raised.attr("option") = error.option();
      PyErr_SetObject(type.ptr(), raised.ptr());
    }
  });
}

void bind_answer(py::module_& module) {
  py::class_<Answer>(module, "Answer")
      .def("data",
           [](const Answer& answer, const py::object& builder) {
             Object fields = answer.describe();
             std::erase_if(fields, [](const Field& field) { return field.key == "game"; });
             return to_python(fields, builder);
           })
      .def("game",
           [](const Answer& answer) {
             return answer.game ? std::optional(*answer.game) : std::nullopt;
           })
      .def("write", [](const Answer& answer, std::string_view format, std::optional<int> digits,
                       bool details) {
        std::ostringstream out;
        answer.write(out, format,
                     {.spelling = Spelling::python,
                      .digits = digits ? digits : answer.digits,
                      .details = details,
                      .is_selection = answer.is_selection});
        return py::bytes(std::move(out).str());
      });
}

}  // namespace
}  // namespace ladders::python

PYBIND11_MODULE(_core, module) {
  using namespace ladders::python;
  bind_input_error(module);
  ladders::on_flint_out_of_memory([] { throw std::bad_alloc(); });
  module.def("version", ladders::version);
  module.def("settings", describe_settings);
  bind_saving(module);
  bind_answer(module);
  bind_game(module);
  bind_chain(module);
}
