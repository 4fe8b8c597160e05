// Files that could be either of two chains are refused, and each reading can be asked for.

#include "found_chains.hpp"

namespace ladders::testing {
namespace {

using AmbiguousChains = FoundChains;
using ::testing::AllOf;

Json first_shares(const std::string& line) {
  return json_of("chain --fractions " + line)["classes"][0]["stationary"];
}

TEST_F(AmbiguousChains, ASquareTableWithOtherNamesInPlaceGoesByNameOrByPosition) {
  const std::string cover = "cover,Bog,G,W\nBog,0.6,0.3,0.1\nGrass,0.2,0.5,0.3\nWood,0.1,0.4,0.5\n";
  const std::string typo = ",sunny,rain\nsun,0.9,0.1\nrain,0.5,0.5\n";
  const std::string ratings =
      "\"\",\"AAA\",\"AA.\",\"AA\",\"D\"\n\"AAA\",0.9,0.1,0,0\n\"AA+\",0.1,0.8,0.1,0\n"
      "\"AA\",0,0.1,0.8,0.1\n\"D\",0,0,0,1\n";
  const std::string other = ",Rainy,Sunny\nsun,0.1,0.9\nrain,0.5,0.5\n";
  for (const std::string& table : {cover, typo, ratings, other}) {
    for (const char* options : {"", "--normalize", "--labels both"})
      EXPECT_THAT(refusal(table, options),
                  AllOf(HasSubstr("--labels position"), HasSubstr("--labels name")))
          << table;
  }
  EXPECT_EQ(first_shares("--labels position " + file("m.csv", cover))["Bog"], "13/46");
  EXPECT_EQ(first_shares("--labels position " + file("m.csv", typo))["sun"], "5/6");
  EXPECT_EQ(json_of("chain --fractions --labels position --from AAA " +
                    file("m.csv", ratings))["from"]["mean_steps_to_absorption"],
            "60");
  expect_chain(typo, "--labels name",
               "rain: rain 1/2, sunny 1/2; sun: rain 1/10, sunny 9/10; sunny: sunny 1", "'sunny'");
  EXPECT_EQ(MarkovChain::load(file("m.csv", other), {.labels = TableLabels::name}).state_count(),
            4);
}

TEST_F(AmbiguousChains, NumbersThatMayOnlyCountAlongAreNotMatched) {
  for (const char* table : {",0,1\n1,0.7,0.3\n2,0.2,0.8\n", ",1,5\n0,0.7,0.3\n1,0.2,0.8\n",
                            ",V1,V2\n2,0.7,0.3\n1,0.2,0.8\n"})
    EXPECT_THAT(refusal(table), AllOf(HasSubstr("--labels position"), HasSubstr("--labels name")))
        << table;
}

TEST_F(AmbiguousChains, AShortenedNameIsNoNewStateInAnyOrder) {
  for (const char* table :
       {",rain,sunny\nsun,0.1,0.9\nrain,0.5,0.5\n", ",S,rain,end\nsun,1,0,0\nrain,0,0,1\n"})
    EXPECT_THAT(refusal(table),
                AllOf(HasSubstr("one name on both sides"), HasSubstr("--labels name")))
        << table;
  expect_chain(",s2,s10\ns1,1,0\ns2,0,1\n", "", "s1: s2 1; s10: s10 1; s2: s10 1", "'s10'");
}

TEST_F(AmbiguousChains, PairingTheSidesLetsNoTotalsIn) {
  for (const char* labels : {"position", "name"})
    EXPECT_THAT(refusal(",A1,B1,Total\na,7,3,10\nb,1,4,5\nTotal,8,7,15\n",
                        fmt::format("--normalize --labels {}", labels)),
                HasSubstr("seems to hold the totals"));
}

TEST_F(AmbiguousChains, NormalizingHidesNoTransposedMatrix) {
  for (const char* table : {"to\\from,a,b\na,90,5\nb,10,5\n", "next,a,b\na,9,2\nb,1,2\n",
                            "day/from,a,b\na,9,2\nb,1,2\n", ",a,b\na,0.9,0.5\nb,0.1,0.5\n",
                            ",a,b\na,90,50\nb,10,50\n", ",a,b\na,0.9,0.495\nb,0.1,0.495\n"}) {
    EXPECT_THAT(refusal(table, "--normalize"), HasSubstr("--by-columns")) << table;
    EXPECT_EQ(first_shares("--normalize --by-columns " + file("m.csv", table))["a"], "5/6")
        << table;
  }
  EXPECT_THAT(refusal("0.9,0.1\n0.5,0.5\n", "--normalize --by-columns"),
              HasSubstr("leave out --by-columns"));
  EXPECT_THAT(refusal("to\\from,a,b,c\na,0,1,0\nb,0,0,1\nc,1,0,0\n"), HasSubstr("--by-columns"));
  // These say which way they run, or show it.
  expect_chain("from,a,b\na,0.9,0.5\nb,0.1,0.5\n", "--normalize",
               "a: a 9/14, b 5/14; b: a 1/6, b 5/6");
  expect_chain("To/From,a,b\na,0.7,0.3\nb,0.2,0.8\n", "", pair("a", "b"));
  expect_chain(",b,c,d\na,1,1,0\nb,0,0,1\n", "--normalize",
               "a: b 1/2, c 1/2; b: d 1; c: c 1; d: d 1", "'c'");
}

TEST_F(AmbiguousChains, TwoSpellingsAreTwoStatesOnlyIfAskedFor) {
  const std::string never_left =
      "from,to,p\nSun,rain,0.1\nSun,sun,0.9\nrain,Sun,0.5\nrain,rain,0.5\n";
  const std::string never_entered = "from,to,n\nSun,rain,1\nsun,sun,9\nrain,sun,1\n";
  for (const std::string& edges : {never_left, never_entered})
    EXPECT_THAT(refusal(edges, "--normalize"),
                AllOf(HasSubstr("'Sun' and 'sun'"), HasSubstr("--labels name")));
  expect_chain(never_left, "--labels name",
               "Sun: rain 1/10, sun 9/10; rain: Sun 1/2, rain 1/2; sun: sun 1", "'sun'");
  expect_chain("from,to,p\nAa,AA,1/2\nAa,aa,1/2\nAA,AA,1\naa,aa,1\n", "",
               "AA: AA 1; Aa: AA 1/2, aa 1/2; aa: aa 1");
}

TEST_F(AmbiguousChains, ACountIsNeverTakenForAState) {
  const std::string moods =
      "current_mood,next_day_mood,n,origin_n,probability\ncalm,calm,6,8,0.75\ncalm,cross,2,8,0.25\n"
      "cross,calm,3,5,0.6\ncross,cross,2,5,0.4\n";
  for (const char* options : {"", "--normalize "})
    EXPECT_EQ(first_shares(options + file("m.csv", moods)),
              Json::parse(R"({"calm": "12/17", "cross": "5/17"})"));
  expect_chain("from,to,value,p\na,a,1,0.7\na,b,1,0.3\nb,a,1,0.2\nb,b,1,0.8\n", "--normalize",
               pair("a", "b"));
}

TEST_F(AmbiguousChains, OfTwoColumnsThatWouldDoNeitherIsPicked) {
  EXPECT_THAT(refusal("source_step,target_step,volume,mean_hours\na,a,6,1.5\n", "--normalize"),
              HasSubstr("which column has the weights, 'volume' or 'mean_hours'"));
  EXPECT_THAT(refusal("from,to,count_2025,count_2026\na,a,6,1\n", "--normalize"),
              HasSubstr("the weights"));
  EXPECT_THAT(refusal("start_time,current_state,next_state,p\n9,a,a,1\n"),
              HasSubstr("'start_time' or 'current_state'"));
  EXPECT_THAT(refusal("from,to\na,b\nb,a\n"), HasSubstr("no column has the weights"));
  const std::string square = "source,target,visits\n1,2,5\n2,1,3\n1,1,2\n";
  EXPECT_THAT(refusal(square, "--normalize"), HasSubstr("--labels header"));
  EXPECT_EQ(first_shares("--normalize --labels header " + file("m.csv", square)).size(), 3);
}

TEST_F(AmbiguousChains, AHeaderIsNoEdgeAndAnEdgeNoHeader) {
  EXPECT_EQ(first_shares("--normalize " + file("m.csv", "a,b,0\nx,x,6\nx,y,2\ny,x,3\ny,y,2\n")),
            Json::parse(R"({"x": "12/17", "y": "5/17"})"));
  expect_chain("a,b,0\nx,x,7\nx,y,3\ny,x,1\ny,y,4\n", "--normalize", pair("x", "y"));
  expect_chain("a,b,0\n1,1,7\n1,2,3\n2,1,1\n", "--normalize", "1: 1 7/10, 2 3/10; 2: 1 1");
  expect_chain("start,end,3\nstart,start,1\nend,end,1\n", "--normalize",
               "end: end 1; start: end 3/4, start 1/4");
  expect_chain("été,a,1\na,a,1\na,été,1\n", "--normalize", "a: a 1/2, été 1/2; été: a 1");
  for (const std::string weight : {"NaN", "", "1 900"})
    EXPECT_THAT(refusal("now,later,trips\na,a," + weight + "\na,b,1\nb,a,1\n", "--normalize"),
                HasSubstr("line 2: "))
        << weight;
}

TEST_F(AmbiguousChains, TheLaterStateMayComeFirst) {
  const std::string edges = "\na,a,7\nb,a,3\na,b,1\nb,b,4\n";
  for (const char* header : {"current,previous,n", "new_status,old_status,count"})
    expect_chain(header + edges, "--normalize", pair("a", "b"));
  EXPECT_THAT(refusal("next,mood,n" + edges, "--normalize"), HasSubstr("seems to come first"));
}

}  // namespace
}  // namespace ladders::testing
