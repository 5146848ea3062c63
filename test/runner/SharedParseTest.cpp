// Compares shared parses with parses alone, on generated projects whose headers
// mean different things in different orders.

#include "runner/PollerProject.h"
#include "llvm/Support/FormatVariadic.h"
#include <random>

namespace lifecycle::test {
namespace {

constexpr unsigned Headers = 6;
constexpr unsigned Sources = 6;

/// Lines whose meaning depends on what has been read before them. {0} is a
/// number that is used once, and {1} and {2} are small numbers. The functions
/// are static, so that the facts hold each source's own copy.
constexpr const char *Fragments[] = {
    "#undef OPTION{1}\n#define OPTION{1} {2}",
    "#undef OPTION{1}",
    "#ifndef OPTION{1}\n#define OPTION{1} {2}\n#endif",
    "#if OPTION{1} == {2}\nstatic int f{0}() { return 1; }\n#endif",
    "#ifdef OPTION{1}\nstatic int f{0}() { return OPTION{1}; }\n#endif",
    "#undef value{1}\n#define value{1}() {0}",
    "static int f{0}() { return value{1}(); }",
    "#define PARAMETER{0}(OPTION{1}) OPTION{1}",
    "short pick{1}(int);",
    "static int f{0}() { return pick{1}(1); }",
    "using namespace inner{1};",
    "static int f{0}() { return __INCLUDE_LEVEL__; }",
    "static int f{0}() { return __COUNTER__; }",
    ("#pragma push_macro(\"OPTION{1}\")\n#undef OPTION{1}\n#define OPTION{1} "
     "7\n#pragma pop_macro(\"OPTION{1}\")"),
    "#pragma GCC system_header",
};
/// The last four would make most shared parses unfit if they were common.
constexpr unsigned RareFragments = 4;

class SharedParse : public PollerProject,
                    public testing::WithParamInterface<unsigned> {
protected:
  unsigned below(unsigned Limit) { return Random() % Limit; }

  std::string fragment() {
    const bool MayBeRare = below(4) == 0;
    const char *Text = Fragments[below(std::size(Fragments) -
                                       (MayBeRare ? 0 : RareFragments))];
    const unsigned First = below(3);
    const unsigned Second = below(3);
    std::string Line = Text;
    for (const auto &[Mark, Value] : {std::pair("{0}", std::to_string(++Names)),
                                      {"{1}", std::to_string(First)},
                                      {"{2}", std::to_string(Second)}})
      for (size_t At = 0; (At = Line.find(Mark, At)) != std::string::npos; ++At)
        Line.replace(At, std::strlen(Mark), Value);
    return Line + "\n";
  }

  /// The even headers are a library's, and include no others of the project.
  static std::string include(unsigned Header) {
    return llvm::formatv(Header % 2 == 0 ? "#include <h{0}.h>\n"
                                         : "#include \"h{0}.h\"\n",
                         Header);
  }

  void writeHeader(unsigned Header) {
    std::string Text = "#include <base.h>\n";
    if (const unsigned Other = below(Headers);
        Other < Header && (Header % 2 != 0 || Other % 2 == 0))
      Text += include(Other);
    Text += fragment();
    Text += fragment();
    // Only a large header is worth a tier.
    Text += "//" + std::string(10'000, '-') + "\n";
    const std::string Guard = "H" + std::to_string(Header);
    write(llvm::formatv("{0}h{1}.h", Header % 2 == 0 ? "library/" : "", Header),
          below(2) == 0 ? "#pragma once\n" + Text
                        : "#ifndef " + Guard + "\n#define " + Guard + "\n" +
                              Text + "#endif\n");
  }

  void writeProject() {
    std::string Base = "#pragma once\n";
    for (const std::string N : {"0", "1", "2"})
      Base += "int value" + N + "();\nlong pick" + N +
              "(long);\nnamespace inner" + N + " { int pick" + N +
              "(const int &, int = 0); }\n";
    write("library/base.h", Base);
    for (unsigned Header = 0; Header < Headers; ++Header)
      writeHeader(Header);
    for (unsigned Source = 0; Source < Sources; ++Source) {
      std::string Text = "#include <base.h>\n";
      for (unsigned Left = 5; Left != 0; --Left)
        Text += below(6) == 0 ? fragment() : include(below(Headers));
      Text += fragment();
      write("s" + std::to_string(Source) + ".cpp", Text);
    }
  }

  /// Sources share a parse only if their flags are the same.
  std::string factsOfEachSource(bool Share) const {
    std::vector<Entry> Entries;
    for (unsigned Source = 0; Source < Sources; ++Source) {
      const std::string File = "s" + std::to_string(Source) + ".cpp";
      Entries.push_back(
          {File, llvm::formatv("c++ -isystem library -DIDLE{0} -c {1}",
                               Share ? 0 : Source, File)});
    }
    writeDatabase(Entries);
    return lint({"-j1", "--no-cache", "--allow-parse-errors", "--dump=facts"})
        .output();
  }

  std::mt19937 Random{GetParam()};
  unsigned Names = 0;
};

TEST_P(SharedParse, GivesTheFactsOfAParseAlone) {
  constexpr unsigned Projects = 10;
  for (unsigned Project = 0; Project < Projects; ++Project) {
    writeProject();
    const std::string Alone = factsOfEachSource(/*Share=*/false);
    ASSERT_THAT(Alone, testing::HasSubstr("6 files"));
    ASSERT_EQ(factsOfEachSource(/*Share=*/true), Alone)
        << "project " << Project;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, SharedParse, testing::Range(1U, 5U));

} // namespace
} // namespace lifecycle::test
