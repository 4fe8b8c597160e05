// All that the studio's page asks, with no server in between.

#include "ladders/front/studio/request_handler.hpp"

#include "support/games.hpp"

namespace ladders::testing {
namespace {

studio::Reply reply_to(std::string_view call, std::string_view body) {
  return studio::RequestHandler(game_of("classic")).answer(call, body);
}

TEST(RequestHandler, AnswersEachQuestionOfThePage) {
  const std::vector<std::pair<std::string, std::string>> questions{
      {R"("command": "show", "format": "toml")", "[snakes]"},
      {R"("command": "analyze")", "39.2251"},
      {R"("command": "distribution", "options": {"turns": [7]})", "cumulative"},
      {R"("command": "position", "options": {"turn": 7})", "0.05069"},
      {R"("command": "strategy", "game": {"dice": "d6 or d3"})", "runs"},
      {R"("command": "race", "game": {"occupied": "bump"})", "win"},
      {R"("command": "play", "options": {"max_turns": 300})", "moves"},
      {R"("command": "simulate", "options": {"games": 10, "max_turns": 1000})", "histogram"},
      {R"("command": "sweep", "options": {"vary": "add=79:"})", "79:81"},
      {R"("command": "design", "options": {"minutes": 10, "players": 2})", "reached"},
      {R"("command": "plot", "format": "svg", "options": {"kind": "board", "paper": "a4"})",
       "How to play"},
      {R"("command": "plot", "format": "svg", "options": {"kind": "length"})", "Mean 39.23"},
      {R"("command": "report", "format": "html")", "What going first is worth"}};
  for (const auto& [question, expected] : questions) {
    const studio::Reply reply = reply_to("ask", R"({"built_in": "classic", )" + question + "}");
    EXPECT_EQ(reply.status, 200) << question;
    EXPECT_THAT(reply.body, HasSubstr(expected)) << question;
  }
}

TEST(RequestHandler, KeepsASolveWhileTheRulesStayTheSame) {
  studio::RequestHandler handler(game_of("classic"));
  const auto is_solved_anew = [&](std::string_view settings, int players) {
    bool has_progress = false;
    const std::string body = fmt::format(
        R"({{"command": "live", "built_in": "ur", "game": {{{}}}, "options": {{"players": {}}}}})",
        settings, players);
    EXPECT_THAT(handler.answer("ask", body, {[&](double) { has_progress = true; }}).body,
                HasSubstr("solved"));
    return has_progress;
  };
  EXPECT_TRUE(is_solved_anew(R"("pieces": 4)", 2));
  is_solved_anew(R"("pieces": 2)", 1);
  EXPECT_FALSE(is_solved_anew(R"("pieces": 4, "name": "Mine", "captions": "8:Rosette")", 2));
}

TEST(RequestHandler, TellsThePageItsLimits) {
  EXPECT_THAT(reply_to("first", "{}").body, ::testing::ContainsRegex("\"squares\": ?1600"));
}

TEST(RequestHandler, GivesTheRequestThatStandsForStoppingADesign) {
  std::string latest;
  const studio::Reply whole =
      studio::RequestHandler(game_of("classic"))
          .answer("ask", R"({"command": "design", "built_in": "classic",
                         "options": {"minutes": 10, "players": 3, "keep": [28]}})",
                  {.if_stopped = [&](const std::string& body) { latest = body; }});
  const studio::Reply checked = reply_to("ask", latest);
  const auto board_in = [](const std::string& body) {
    return body.substr(body.find(R"("game": {)"));
  };
  EXPECT_THAT(checked.body, HasSubstr(R"("reached": true)"));
  EXPECT_THAT(checked.body, HasSubstr(R"("players": 3)"));
  EXPECT_EQ(board_in(checked.body), board_in(whole.body));
}

TEST(Tasks, OnlyTheNewestOfAChannelGoesOn) {
  studio::Tasks tasks;
  const auto first = tasks.begin("race", 1);
  auto third = tasks.begin("race", 3);
  const auto overtaken = tasks.begin("race", 2);
  const auto other = tasks.begin("length", 9);
  EXPECT_TRUE(first->is_stopped && overtaken->is_stopped);
  EXPECT_FALSE(third->is_stopped || other->is_stopped);
  EXPECT_EQ(tasks.newest("race"), third);
  third.reset();
  EXPECT_EQ(tasks.newest("race"), nullptr);
}

}  // namespace
}  // namespace ladders::testing
