// What the core lacks, it refuses by name.

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Core = InFolder;

TEST_F(Core, RefusesRasterFilesAndLeavesNone) {
  for (const char* line : {"plot board -o a.png", "plot board --paper a4 -o a.pdf",
                           "plot heatmap --turn 0..3 -o a.gif", "sweep --vary finish -o a.png",
                           "plot board --title é -o a.png"})
    EXPECT_THAT(error_of(line), HasSubstr("PNG, PDF and GIF need Cairo and Pango")) << line;
  EXPECT_TRUE(std::filesystem::is_empty("."));
}

TEST_F(Core, RefusesAPhoto) {
  EXPECT_THAT(error_of("plot visits -o a.svg --image " + file("mine.gif", "GIF89a")),
              HasSubstr("--image: a photo needs gdk-pixbuf"));
}

TEST_F(Core, RefusesToServeTheStudio) {
  EXPECT_THAT(error_of("studio --no-open --port 0"), HasSubstr("needs cpp-httplib"));
}

TEST_F(Core, WritesALetterThatItCannotDecomposeAsItsCodeInLatex) {
  EXPECT_THAT(command("chain - --format latex", "from,to,probability\né,b,1\nb,é,1\n").out,
              HasSubstr("U+00E9"));
}

}  // namespace
}  // namespace ladders::testing
