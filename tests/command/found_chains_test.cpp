// Transition matrices as pandas, R, NumPy, MATLAB, spreadsheets and model checkers write them.

#include "found_chains.hpp"

namespace ladders::testing {
namespace {

TEST_F(FoundChains, LabelsDecideWhereRowsAndColumnsDiffer) {
  expect_chain("room,out,y,x\nhall,0,1/2,1/2\ny,1,0,0\nx,0,1,0\n", "--labels name",
               "hall: x 1/2, y 1/2; out: out 1; x: y 1; y: out 1", "state 'out'");
  expect_chain(",a,b,c\na,0,0.5,0.5\nb,0,0,1\n", "", "a: b 1/2, c 1/2; b: c 1; c: c 1",
               "never to be left");
  expect_chain("s,c,b\nc,1,0\na,0,1\nb,0.25,0.75\n", "", "a: b 1; b: b 3/4, c 1/4; c: c 1");
  expect_chain("\"b\" \"c\"\n\"a\" 1 0\n\"b\" 0 1\n\"c\" 0 1\n", "", "a: b 1; b: c 1; c: c 1");
  expect_chain(",a,b\nb,0.5,0\nc,0.5,1\n", "--by-columns", "a: b 1/2, c 1/2; b: c 1; c: c 1",
               "state 'c'");
}

TEST_F(FoundChains, StatesThatAreNumbersAreLabelsToo) {
  expect_chain("row_0,1,2\n0,1,0\n1,0,1\n", "", "0: 1 1; 1: 2 1; 2: 2 1", "state '2'");
  expect_chain("row_0,1,2\n0,3,1\n1,0,4\n2,5,0\n", "--normalize",
               "0: 1 3/4, 2 1/4; 1: 2 1; 2: 1 1");
  expect_chain("s,1,2,3\n1,0,1,0\n2,0,0,1\n", "", "1: 2 1; 2: 3 1; 3: 3 1", "state '3'");
  expect_chain("s,2.0,1.0\n1,0.3,0.7\n2,0.8,0.2\n", "", pair("1", "2"));
  expect_chain(",20,10\n10,0.3,0.7\n20,0.8,0.2\n", "", pair("10", "20"));
  expect_chain(",3,2\n1,0,1\n2,1,0\n", "--labels name", "1: 2 1; 2: 3 1; 3: 3 1", "state '3'");
}

TEST_F(FoundChains, NamesMatchWithoutWhatProgramsAddToThem) {
  expect_chain(",to_b,to_a\nfrom_a,0.3,0.7\nfrom_b,0.8,0.2\n", "", pair("from_a", "from_b"));
  expect_chain(",nextB,nextA\na,0.3,0.7\nb,0.8,0.2\n", "", pair("a", "b"));
  expect_chain(",b (later),a (later)\na,0.3,0.7\nb,0.8,0.2\n", "", pair("a", "b"));
  expect_chain(",b_t1,a_t1\na_t0,0.3,0.7\nb_t0,0.8,0.2\n", "", pair("a_t0", "b_t0"));
  expect_chain(",Wet.day,Dry.day\ndry day,0.3,0.7\nwet day,0.8,0.2\n", "",
               pair("dry day", "wet day"));
  expect_chain(",X7,X5\n5,0.3,0.7\n7,0.8,0.2\n", "", pair("5", "7"));
  expect_chain(",to_b,to_c\nfrom_a,1,0\nfrom_b,0,1\n", "",
               "from_a: from_b 1; from_b: to_c 1; to_c: to_c 1", "'to_c'");
}

TEST_F(FoundChains, OrderDecidesOnlyWhereNamesCannot) {
  expect_chain(",0,1\na,0.7,0.3\nb,0.2,0.8\n", "", pair("a", "b"));
  expect_chain(",V1,V2\na,0.7,0.3\nb,0.2,0.8\n", "", pair("a", "b"));
  expect_chain(",X1,X2\n0,0.7,0.3\n1,0.2,0.8\n", "", pair("X1", "X2"));
  expect_chain(",V1,V2\n1,0.7,0.3\n2,0.2,0.8\n", "", pair("1", "2"));
  EXPECT_THAT(refusal(",x,y,z\na,1,0,0\nb,0,1,0\n"), HasSubstr("share no name"));
}

TEST_F(FoundChains, WhatCouldMeanTwoThingsIsSettledByTheOptionThatIsNamed) {
  const std::string shifted = "\"\",\"1\",\"2\"\n\"0\",0.7,0.3\n\"1\",0.2,0.8\n";
  EXPECT_THAT(refusal(shifted),
              ::testing::AllOf(HasSubstr("--labels name"), HasSubstr("--labels position")));
  expect_chain(shifted, "--labels position", pair("0", "1"));
  expect_chain(shifted, "--labels both", "0: 1 7/10, 2 3/10; 1: 1 1/5, 2 4/5; 2: 2 1", "state '2'");

  const std::string numbered = "0,1,2\n1,7,3\n2,2,8\n";
  EXPECT_THAT(refusal(numbered, "--normalize"),
              ::testing::AllOf(HasSubstr("--labels none"), HasSubstr("--labels both")));
  expect_chain(numbered, "--normalize --labels both", pair("1", "2"));
  expect_chain(numbered, "--normalize --labels none",
               "0: 1 1/3, 2 2/3; 1: 0 1/11, 1 7/11, 2 3/11; 2: 0 1/6, 1 1/6, 2 2/3");

  for (const char* counts : {",1,3\n1,,5\n3,5,\n", ",2,3\n3,,5\n4,1,\n"})
    EXPECT_THAT(refusal(counts, "--normalize"), HasSubstr("--labels none"));

  const std::string indexed = "0,0.7,0.3\n1,0.2,0.8\n";
  EXPECT_THAT(refusal(indexed), HasSubstr("--labels column"));
  expect_chain(indexed, "--labels column", pair("0", "1"));
  EXPECT_THAT(refusal("a,b,c\n5,3,2\n0,8,2\n", "--normalize"),
              HasSubstr("add the row that is missing"));
}

TEST_F(FoundChains, AMarkThatMayGroupThousandsIsNeverGuessed) {
  const std::string counts = ",a,b\na,\"1,400\",600\nb,100,400\n";
  for (const char* options : {"", "--normalize"})
    EXPECT_THAT(refusal(counts, options), HasSubstr("may be 1400 or 1.4"));
  expect_chain(counts, "--normalize --decimal-mark point", pair("a", "b"));
  EXPECT_THAT(refusal(";a;b\na;1.400;600\nb;100;400\n", "--normalize"),
              HasSubstr("--decimal-mark comma for the one"));
  expect_chain(";a;b\na;1.400;600\nb;100;400\n", "--normalize --decimal-mark comma",
               pair("a", "b"));
  EXPECT_THAT(refusal("from,to,count\na,a,\"1,400\"\na,b,600\n", "--normalize"),
              HasSubstr("1400 or 1.4"));
  EXPECT_THAT(refusal(",a\na,\"1,400,000\"\n", "--normalize"), HasSubstr("--decimal-mark point"));
  expect_chain(";a;b\na;1,400;0,6\nb;1;4\n", "--normalize", pair("a", "b"));
  expect_chain(";a;b\na;1,000;0\nb;1;0\n", "", "a: a 1; b: a 1");
}

TEST_F(FoundChains, TotalsAreNoState) {
  for (const char* table :
       {",a,b,Total\na,7,3,10\nb,1,4,5\nTotal,8,7,15\n", ",a,b,All\na,7,3,10\nb,1,4,5\n",
        ",a,b\na,7,3\nb,1,4\nSum,8,7\n", ",a,b,Summe\na,7,3,10\nb,1,4,5\nSumme,8,7,15\n",
        ",a,b,Gesamt\na,7,3,10\nb,1,4,5\n", ",a,b\na,7,3\nb,1,4\nGesamt,8,7\n",
        ",Total,a,b\na,10,7,3\nb,5,1,4\n", "7,3,10\n1,4,5\n8,7,15\n",
        ",a,b\na,0.7,0.3\nb,0.2,0.8\nAll,0.5,0.5\n",
        ",a,b,Total\na,0.33,0.66,1\nb,0.2,0.8,1\nTotal,0.25,0.75,1\n"}) {
    for (const char* options : {"", "--normalize"})
      EXPECT_THAT(refusal(table, options), HasSubstr("totals")) << table;
  }
  expect_chain(",all,some\nall,7,3\nsome,1,4\n", "--normalize", pair("all", "some"));
  expect_chain(",a,b,c\na,0.25,0.25,0.5\nb,0,0.5,0.5\n", "",
               "a: a 1/4, b 1/4, c 1/2; b: b 1/2, c 1/2; c: c 1", "'c'");
  expect_chain(",a,b,c\na,1,1,2\nb,0,3,3\n", "--normalize --labels both",
               "a: a 1/4, b 1/4, c 1/2; b: b 1/2, c 1/2; c: c 1", "'c'");
}

TEST_F(FoundChains, EmptyCellsAndRowsAreNoTransitions) {
  expect_chain(",a,b,c\na,0.5,0.5,\nb,,,1\nc,1,,\n", "", "a: a 1/2, b 1/2; b: c 1; c: a 1");
  expect_chain(",1,\n,,1\n1,,\n", "", "0: 1 1; 1: 2 1; 2: 0 1");
  expect_chain(",1\n1,\n", "", "0: 1 1; 1: 0 1");
  expect_chain("```csv\n,a,b\na,0.7,0.3\nb,0.2,0.8\n```\n", "", pair("a", "b"));
  expect_chain("\ta\tb\na\t\t1\nb\t1\t\n", "", "a: b 1; b: a 1");
  expect_chain("1;2;\n1;7;3;\n2;1;4;\n", "--normalize", pair("1", "2"));
  expect_chain("a,b,\na,0.7,0.3\nb,0.2,0.8\n", "", pair("a", "b"));
  expect_chain(",,,\n,,a,b\n,a,0.7,0.3\n,b,0.2,0.8\n", "", pair("a", "b"));
  EXPECT_THAT(refusal("0,3\n,2\n", "--normalize"), HasSubstr("a cell on line 2 is empty"));
  expect_chain("0,1\n,1\n", "--normalize", "0: 1 1; 1: 1 1");
  expect_chain("1,3\n0,0\n", "--normalize", "0: 0 1/4, 1 3/4; 1: 1 1", "state 1");
  EXPECT_THAT(refusal("0.5,0.5\n0,0\n"), HasSubstr("row 1 sums to 0"));
  EXPECT_THAT(refusal(",a,b,c\na,0.5,0.5\nb,0,0,1\nc,1,0,0\n"),
              HasSubstr("line 2: this row has 2 cells"));
}

TEST_F(FoundChains, ATableMayBeginInALaterColumn) {
  expect_chain("Moods,,,\n,,a,b\n,a,0.7,0.3\n,b,0.2,0.8\n", "", pair("a", "b"));
  expect_chain(",,end,start\n,end,7,3\n,start,1,4\n", "--normalize", pair("end", "start"));
  expect_chain(",#1,#2\n#1,0.7,0.3\n#2,0.2,0.8\n", "", pair("#1", "#2"));
  expect_chain(",1.0\n,1.0\n", "", "0: 1 1; 1: 1 1");
  for (const std::string header : {"", ";;state;next_state;n\n"})
    expect_chain(header + ";;start;end;1\n;;start;start;4\n;;end;end;7\n;;end;start;3\n",
                 "--normalize", pair("end", "start"));
}

TEST_F(FoundChains, BracketsAndCellsOfSeveralLinesAreRead) {
  for (const char* text :
       {"[[0.7, 0.3], [0.2, 0.8]]", "[\n  [\n    0.7,\n    0.3\n  ],\n  [\"1/5\", \"4/5\"]\n]\n",
        "[0.7 0.3; 0.2 0.8]", "P = [0.7, 0.3\n     0.2, 0.8];\n", "[[0.7 0.3]\n [0.2 0.8]]\n",
        "np.array([[.7, .3], [.2, .8]])", "{{7/10, 3/10}, {1/5, 4/5}}"})
    expect_chain(text, "", pair("0", "1"));
  expect_chain("\"Now,\nlater\",\"a\nday\",b\n\"a\nday\",0.7,0.3\nb,0.2,0.8\n", "",
               pair("a day", "b"));
  expect_chain(",[0-5],[5-9]\n[0-5],0.7,0.3\n[5-9],0.2,0.8\n", "", pair("[0-5]", "[5-9]"));
  EXPECT_THAT(refusal("[[0.7, 0.3], [0.2, x]]"), HasSubstr("row 2: the entry 'x'"));
  EXPECT_THAT(refusal("\"x\ny\",a,b\na,0.7,0.3\nb,0.2,x\n"), HasSubstr("line 4: the entry 'x'"));
}

TEST_F(FoundChains, AnEdgeListGoesByManyHeaders) {
  const std::string edges = "\na,a,7\na,b,3\nb,a,1\nb,b,4\n";
  for (const char* header :
       {"t0,t1,prob", "Var1,Var2,Freq", "source_page,target_page,visits", "src,dst,n",
        "fromState,toState,times", "state,next_state,count", "# from,to,weight"})
    expect_chain(header + edges, "--normalize", pair("a", "b"));
  expect_chain("to,from,p\na,a,7\nb,a,3\na,b,1\nb,b,4\n", "--normalize", pair("a", "b"));
  expect_chain("hier,dort,anzahl" + edges, "--normalize", pair("a", "b"));
  expect_chain(edges, "--normalize", pair("a", "b"));
  expect_chain("\"from\" \"to\" \"p\"\n\"1\" \"a\" \"b\" 1\n\"2\" \"b\" \"a\" 1\n", "",
               "a: b 1; b: a 1");
  expect_chain(",source_id,target_id,clicks\n0,1,1,7\n1,1,2,3\n2,2,1,1\n3,2,2,4\n", "--normalize",
               pair("1", "2"));
  expect_chain("seen,,target,source,note\n1,,b,a,x\n1,,a,b,y\n", "", "a: b 1; b: a 1");
  expect_chain("from,to,p\na,b,1\n", "", "a: b 1; b: b 1", "state 'b'");
}

TEST_F(FoundChains, StatesMayBeCalledAsColumnsOfEdgesAre) {
  expect_chain("start,mid,end\n0,1,0\n0,0,1\n0,0,1\n", "", "end: end 1; mid: end 1; start: mid 1");
  expect_chain("start,end,lost\n0,1,0\n0,0,1\n0,0,1\n", "",
               "end: lost 1; lost: lost 1; start: end 1");
  expect_chain(",start,end,n\nstart,0,1,0\nend,0,0,1\nn,0,0,1\n", "",
               "end: n 1; n: n 1; start: end 1");
  expect_chain("start,1,2\n1,3,0\n2,0,2\n0,8,0\n", "--normalize",
               "1: 2 1/2, start 1/2; 2: 1 1; start: 1 3/4, start 1/4");
  expect_chain("from,to_a,to_b\na,0.7,0.3\nb,0.2,0.8\n", "", pair("a", "b"));
  expect_chain("from,to_n,to_p\nn,0.7,0.3\np,0.2,0.8\n", "", pair("n", "p"));
}

TEST_F(FoundChains, SeveralChainsInAFileAreNotAddedUp) {
  const std::string sites =
      "from,to,p,site\na,a,1,north\nb,a,1,north\na,a,0.5,south\na,b,0.5,south\n";
  for (const char* options : {"", "--normalize"})
    EXPECT_THAT(refusal(sites, options), HasSubstr("by the column 'site'"));
  expect_chain("id,from,to,p\n1,a,a,1\n2,a,a,1\n", "--normalize", "a: a 1");
  expect_chain("from,to,p,why\na,a,0.5,x\na,a,0.5,y\nb,a,1,x\n", "", "a: a 1; b: a 1");
}

TEST_F(FoundChains, ACommentThatBecomesTheLabelsSaysSo) {
  const std::string saved = "# my matrix\n0.7 0.3\n0.2 0.8\n";
  expect_chain(saved, "", "matrix: matrix 4/5, my 1/5; my: matrix 3/10, my 7/10",
               "'my' and 'matrix'");
  expect_chain(saved, "--labels none", pair("0", "1"));
}

TEST_F(FoundChains, NormalizingIsAdvisedOnlyWhereItIsSafe) {
  for (const char* table : {"7,3\n1,4\n", "0.33,0.33,0.33\n0,1,0\n0,0,1\n", "70.5,29.5\n20,80\n"})
    EXPECT_THAT(refusal(table), HasSubstr("use --normalize")) << table;
  for (const char* table : {"0.5,0.25\n0.1,0.7\n", "0.2,0.2,0\n0,1,0\n0.9,0.9,0.2\n",
                            "0.33,0.5,0\n0.33,0.5,0\n0.33,0,1\n"})
    EXPECT_THAT(refusal(table), Not(HasSubstr("--normalize"))) << table;
  EXPECT_THAT(refusal("0.2,0.2,0\n0,1,0\n0.9,0.9,0.2\n"),
              HasSubstr("row 0 sums to 0.4 and row 2 sums to 2"));
  const std::string rates = "2 2\n0 1 3\n1 0 1\n";
  EXPECT_THAT(refusal(rates, "", "m.tra"), HasSubstr("--normalize would give wrong answers"));
  EXPECT_THAT(refusal(rates, "--normalize", "m.tra"), HasSubstr("make the first line 'dtmc'"));
  expect_chain("dtmc\n0 1 3\n1 0 1\n", "--normalize", "0: 1 1; 1: 0 1", "", "m.tra");
}

TEST_F(FoundChains, RoundingIsJudgedByTheDigitsThatWerePrinted) {
  const auto thirds = [](const std::string& third) {
    return fmt::format("{0},{0},{0}\n0,1,0\n0,0,1\n", third);
  };
  EXPECT_EQ(command("chain " + file("m.csv", thirds("0.333333333333"))).err, "");
  EXPECT_THAT(command("chain " + file("m.csv", thirds("0.333333333"))).err,
              HasSubstr("were rescaled"));
  EXPECT_THAT(refusal(thirds("0.333333333332")), HasSubstr("sums to 0.999999999996"));
  EXPECT_THAT(refusal("0.5,0.499999999999\n0,1\n"), HasSubstr("sums to 0.999999999999"));
}

TEST_F(FoundChains, FilesOfModelCheckersAreReadWithTheirLabels) {
  file("m.lab", "0=\"init\" 1=\"deadlock\"\n1: 0\n");
  for (const char* name : {"m.tra", "m.txt"})
    EXPECT_EQ(json_of("chain --steps 0 --input-format tra " +
                      file(name, "2 2\n0 1 1\n1 0 1\n"))["from"]["state"],
              "1");
  file("m.lab", "#DECLARATION\ninit goal\n0 init\n1 goal\n");
  EXPECT_THAT(refusal("dtmc\n0 1 1\n1 1 1\n", "--target goal", "m.tra"), HasSubstr("no #END"));
  expect_chain("%%MatrixMarket matrix array unsigned-integer general\n2 2\n7\n1\n3\n4\n",
               "--normalize", pair("1", "2"));
}

TEST_F(FoundChains, AFormThatIsNotReadIsNamed) {
  for (const auto& [name, bytes, form] : std::vector<std::array<std::string, 3>>{
           {"m.txt", "7/10 & 3/10 \\\\\n1/5 & 4/5\n", "LaTeX"},
           {"m.txt", "\\begin{pmatrix} 1 & 0 \\\\ 0 & 1 \\end{pmatrix}", "LaTeX"},
           {"m.txt", "     [,1] [,2]\n[1,]  0.7  0.3\n[2,]  0.2  0.8\n", "as R prints it"},
           {"m.drn",
            "// Exported by storm\n@type: DTMC\n@model\nstate 0 init\n\taction 0\n\t\t0 : 1\n",
            "DRN"},
           {"m.tra", "2 3\n0 0.5:0 0.5:1\n1 1:1\n", "row format"}}) {
    EXPECT_THAT(refusal(bytes, "", name),
                ::testing::AllOf(HasSubstr(form), HasSubstr("Matrix Market")))
        << bytes;
  }
  EXPECT_THAT(refusal("P = (0.7 0.3)\n    (0.2 0.8)\n"), HasSubstr("round brackets"));
  EXPECT_THAT(refusal("[[[0.5, 0.5], [0, 1]], [[1, 0], [0.8, 0.2]]]"),
              HasSubstr("decision process"));
  EXPECT_THAT(refusal("PK\3\4\x14\x8e", "", "m.xlsx"), HasSubstr("workbook"));
}

}  // namespace
}  // namespace ladders::testing
