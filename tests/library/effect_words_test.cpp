#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/rules/settings/effect.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

/// All that an effect does, whatever its words.
std::string meaning_of(std::string_view text) {
  std::string meaning;
  for (const auto& [action, chance, option] : Effect(text).branches)
    meaning += fmt::format("{}: {} ({}) ", option, action.text(), chance.to_string());
  return meaning;
}

TEST(EffectWords, WhatABoardPrintsReadsBack) {
  for (const char* text :
       {"go 40", "go 0", "forward 2", "back 3", "repeat", "miss 1", "miss 2", "again", "stay",
        "hold", "forward 2:3, back 2:1", "miss 1, again, go 7", "go 40 or stay",
        "stay or forward 5, back 5", "again, miss 2 or go 9 or back 1:2, repeat:5"}) {
    const Effect effect(text);
    EXPECT_EQ(meaning_of(effect_phrase({}, effect) + "."), meaning_of(text))
        << effect_phrase({}, effect);
    if (effect.is_drawn()) continue;
    EXPECT_EQ(meaning_of(effect_mark(effect)), meaning_of(text)) << effect_mark(effect);
  }
}

TEST(EffectWords, SoDoesWhatPeopleWriteOnOne) {
  for (const auto& [words, text] : std::initializer_list<std::pair<const char*, const char*>>{
           {"Go back three spaces!", "back 3"},
           {"move forward 1 square", "forward 1"},
           {"Go back to square 5", "go 5"},
           {"−3", "back 3"},
           {"skip a turn", "miss 1"},
           {"Miss a go", "miss 1"},
           {"lose two turns", "miss 2"},
           {"throw  again", "again"},
           {"by chance: go back 2 or roll again", "back 2, again"},
           {"go back 2 (25%), roll again (3/4)", "back 2:1, again:3"},
           {"stay or by chance: +5 or -5", "stay or forward 5, back 5"}})
    EXPECT_EQ(meaning_of(words), meaning_of(text)) << words;
}

TEST(EffectWords, WordsThatCouldMeanSomethingElseAreRefused) {
  for (const auto& [words, reason] : std::initializer_list<std::pair<const char*, const char*>>{
           {"go back 3, miss a turn", "one thing at a time"},
           {"go back 3 and miss a turn", "did not expect 'and'"},
           {"go back 2 turns", "did not expect 'turns'"},
           {"go back to start", "'start' after 'go' is not a whole number"},
           {"missing", "is not an action"},
           {"by chance:", "an action is missing"}}) {
    const char* const text = words;
    EXPECT_THAT(refusal_of([&] { meaning_of(text); }), ::testing::HasSubstr(reason)) << words;
  }
}

}  // namespace
}  // namespace ladders::testing
