#include "ladders/files/games/game_draft.hpp"
#include "ladders/rules/settings/settings.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Spellings = InFolder;

template <class Call>
InputError error_from(const Call& call) {
  try {
    call();
  } catch (const InputError& error) {
    return error;
  }
  return InputError("(accepted)");
}

TEST_F(Spellings, OneErrorSpeaksToEachFrontEnd) {
  Game game;
  game.rules.streak_limit = 3;
  const InputError error = error_from([&] { analyze(game); });
  EXPECT_EQ(error.option(), "streak_limit");
  EXPECT_EQ(error.what(), error.message(Spelling::cpp));
  EXPECT_THAT(error.message(Spelling::cpp), HasSubstr("add `roll_again = 6`,"));
  EXPECT_THAT(error.message(Spelling::command_line), HasSubstr("add --roll-again 6,"));
  EXPECT_THAT(error.message(Spelling::python), HasSubstr("add roll_again=6,"));
}

TEST_F(Spellings, FieldWithAnotherNameGoesByThat) {
  const InputError error = error_from([] { race(Game(), {.max_rounds = -1}); });
  EXPECT_EQ(error.option(), "max_turns");
  EXPECT_THAT(error.what(), HasSubstr("`max_rounds`: -1"));
  EXPECT_THAT(error.message(Spelling::command_line), HasSubstr("--max-turns: -1"));
}

TEST_F(Spellings, OptionInARemedyIsNotBlamed) {
  EXPECT_EQ(error_from([] { design(Game(), {}); }).option(), "");
}

TEST_F(Spellings, WarningsFollowTheContext) {
  Warnings warnings;
  Context context = warnings.context();
  context.spelling = Spelling::python;
  show(game_of("empty --jumps 3:11,11:17"), context);
  EXPECT_THAT(warnings.text, HasSubstr("chain_jumps=True or chain_jumps=False"));
}

TEST_F(Spellings, FaultInAFileGivesItsKeyAndLine) {
  const std::vector<std::array<std::string, 3>> faults{
      {"a.toml", "squares = 20\n\n[rules]\ndice = 'd'\n", "a.toml, line 4: dice: 'd' is not"},
      {"b.toml", "[rules]\nstreak_limit = 3\n", "line 2: streak_limit counts roll_again values"},
      {"c.toml", "[rules]\nenter_moves = true\n", "add enter_on = 6,"},
      {"d.toml", "[ladders]\n3 = 200\n", "line 2: the jump from 3 to 200 is off the board"},
      {"e.json", "{\n\"name\": \"x\",\n\"squares\": 0\n}", "e.json, line 3: squares is 0"},
      {"f.json", "{\"rules\": {\r\n\r\n\"finish\": \"x\"}}", "f.json, line 3: finish: 'x'"},
      {"g.json", "{\"snakes\": [\n[9, 2],\n[3, 8]\n]}", "line 3: snakes: the snake from 3 to 8"}};
  for (const auto& [name, text, wanted] : faults) {
    const std::string error = error_of("show " + file(name, text));
    EXPECT_THAT(error, HasSubstr(wanted));
    EXPECT_THAT(error, Not(HasSubstr("--")));
  }
  EXPECT_EQ(error_from([] { Game::load("a.toml"); }).option(), "dice");
  EXPECT_EQ(error_from([] { Game::load("e.json"); }).option(), "squares");
}

TEST_F(Spellings, OptionThatOverridesAFileTakesTheBlame) {
  EXPECT_THAT(error_of("show --squares 0 " + file("a.toml", "squares = 20\n")),
              HasSubstr("ladders: --squares is 0"));
}

TEST_F(Spellings, UsersTextIsNoMention) {
  EXPECT_THAT(error_of("show --finish `seed`"), HasSubstr("'`seed`' is not known"));
  EXPECT_THAT(command("show --name `seed`").out, HasSubstr("`seed`: 100 squares"));
  EXPECT_THAT(error_of("show --finish a\x01seed\x03"), HasSubstr("'a seed ' is not known"));
}

TEST_F(Spellings, EveryOptionIsBlamedForItsOwnBadValue) {
  Node nonsense{.kind = Node::Kind::map};
  nonsense.children.push_back({.kind = Node::Kind::list, .key = "x"});
  for (const auto& options : {board_options(), rule_options()}) {
    for (const Option& option : options) {
      Arguments arguments;
      arguments.set(option.name, nonsense);
      EXPECT_EQ(error_from([&] { GameDraft().apply(arguments); }).option(), option.name);
    }
  }
}

TEST(Settings, EachReadsBackWhatItWritesAndCanBeUnset) {
  for_random_games(50, HouseRules::special, [](const Game& game, Random& /*random*/) {
    Game copy{.jumps = game.jumps};
    for (const Setting& setting : game_settings()) setting.read(copy, setting.written(game));
    EXPECT_EQ(copy.to_toml(), game.to_toml());
    for (const Setting& setting : game_settings()) setting.read(copy, Node());
    copy.jumps.clear();
    EXPECT_EQ(copy.to_toml(), Game().to_toml());
  });
}

TEST(NamedEnds, ReadAlikeWhenPastedAndInADocument) {
  const auto pasted = [](const std::string& jump) { return "jumps = '[" + jump + "]'"; };
  const auto listed = [](const std::string& jump) { return "jumps = [" + jump + "]"; };
  for (const auto& text_of : {+pasted, +listed}) {
    EXPECT_THAT(Game::parse(text_of(R"({to = 9, kind = "ladder", from = 2})")).jumps,
                ElementsAre(Jump{2, 9}));
    const auto refusal = [&](const std::string& jump) {
      return refusal_of([&] { Game::parse(text_of(jump)); });
    };
    EXPECT_THAT(refusal("{from = 2}"), HasSubstr("needs both 'from' and 'to'"));
    EXPECT_THAT(refusal("{from = 2, start = 3, to = 9}"), HasSubstr("given twice in one jump"));
    EXPECT_THAT(refusal("{form = 2, to = 9}"), HasSubstr("did you mean 'from'?"));
    EXPECT_THAT(refusal(R"({from = 2, to = 9, kind = "snake"})"), HasSubstr("goes up"));
  }
}

}  // namespace
}  // namespace ladders::testing
