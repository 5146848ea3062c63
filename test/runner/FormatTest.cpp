// The reports for CI systems, on a file with an awkward name and text.

#include "runner/PollerProject.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace lifecycle::test {
namespace {

namespace json = llvm::json;
using testing::HasSubstr;
using testing::StartsWith;

const std::string Odd = "src/caf\xC3\xA9, 100%: #1.cpp";

/// The value at a path such as "runs/0/tool". Throws if there is none.
json::Value at(const json::Value &Root, llvm::StringRef Path) {
  const json::Value *Now = &Root;
  for (const llvm::StringRef Step : llvm::split(Path, '/')) {
    if (const json::Array *List = Now->getAsArray()) {
      const size_t Index = std::stoul(Step.str());
      Now = Index < List->size() ? &(*List)[Index] : nullptr;
    } else {
      Now = Now->getAsObject() ? Now->getAsObject()->get(Step) : nullptr;
    }
    if (!Now)
      throw std::runtime_error("nothing at " + Path.str());
  }
  return *Now;
}

class Format : public PollerProject {
protected:
  Format() {
    move("stop.cpp", Odd);
    replace(Odd, "  on_ = false;", "/*\xF0\x9F\x98\x80*/on_ = false;");
    replace(Odd, "#if JOINS\n  pthread_join(id_, nullptr);\n#endif\n", "");
    writeDatabase({{"start.cpp", "c++ -c start.cpp"},
                   {Odd, "c++ -I. -c \"" + Odd + "\""}});
  }

  json::Value report(const std::string &Name, int ExitCode = 1) const {
    const RunnerResult Result = lint({"--format=" + Name});
    EXPECT_EQ(Result.ExitCode, ExitCode) << Result.output();
    return llvm::cantFail(json::parse(Result.Out));
  }
};

TEST_F(Format, SarifDescribesTheRules) {
  const json::Value Run = at(report("sarif"), "runs/0");
  const json::Value Rule = at(
      Run, "tool/driver/rules/" +
               std::to_string(*at(Run, "results/0/ruleIndex").getAsInteger()));
  EXPECT_EQ(at(Rule, "id"), "lifecycle-missing-wait");
  for (const char *Text : {"shortDescription", "fullDescription", "help"})
    EXPECT_NE(at(at(Rule, Text), "text"), "");
}

TEST_F(Format, SarifHasRegionsNotesAndFixes) {
  const json::Value Result = at(report("sarif"), "runs/0/results/0");
  const json::Value Place = at(Result, "locations/0/physicalLocation");
  EXPECT_EQ(at(Place, "artifactLocation/uri"),
            "src/caf%C3%A9%2C%20100%25%3A%20%231.cpp");
  EXPECT_EQ(at(Place, "region"), json::Value(json::Object{{"startLine", 3},
                                                          {"startColumn", 11},
                                                          {"endLine", 3},
                                                          {"endColumn", 12}}));
  EXPECT_EQ(
      at(Result, "relatedLocations/0/physicalLocation/artifactLocation/uri"),
      "start.cpp");
  const json::Value Edit =
      at(Result, "fixes/0/artifactChanges/0/replacements/0");
  EXPECT_EQ(at(Edit, "deletedRegion/startLine"), 4);
  EXPECT_THAT(at(Edit, "insertedContent/text").getAsString()->str(),
              HasSubstr("pthread_join"));
}

TEST_F(Format, SarifNamesTheShapeOfTheFault) {
  EXPECT_EQ(at(report("sarif"), "runs/0/results/0/properties/shape"),
            "stopped-not-joined");
}

TEST_F(Format, FingerprintsOutliveEdits) {
  const auto *Hash =
      "runs/0/results/0/partialFingerprints/primaryLocationLineHash";
  const json::Value Before = at(report("sarif"), Hash);
  prepend(Odd, "\n\n");
  EXPECT_EQ(at(report("sarif"), Hash), Before);
}

TEST_F(Format, SarifSaysWhenAFileDidNotParse) {
  const auto *Flag = "runs/0/invocations/0/executionSuccessful";
  EXPECT_EQ(at(report("sarif"), Flag), true);
  prepend(Odd, "#error broken\n");
  EXPECT_EQ(at(report("sarif", 2), Flag), false);
}

TEST_F(Format, SarifListsAnAllowedParseErrorAndSaysTheRunSucceeded) {
  prepend(Odd, "#error broken\n");
  const json::Value Run =
      at(llvm::cantFail(
             json::parse(lint({"--format=sarif", "--allow-parse-errors"}).Out)),
         "runs/0/invocations/0");
  EXPECT_EQ(at(Run, "executionSuccessful"), true);
  EXPECT_EQ(at(Run, "toolExecutionNotifications/0/level"), "warning");
}

TEST_F(Format, GitLabHasPlainPathsAndUniqueFingerprints) {
  write(Odd,
        readFile(path(Odd)) + "namespace {" + leakyClass("Twin") +
            "}\nvoid other() { Twin Used; Used.start(); }\nvoid local() {" +
            leakyClass("Twin") + "Twin Used; Used.start(); }\n");
  const json::Value Issues = report("gitlab");
  EXPECT_EQ(at(Issues, "0/location/path"), Odd);
  EXPECT_EQ(at(Issues, "0/location/lines/begin"), 3);
  EXPECT_EQ(at(Issues, "0/check_name"), "lifecycle-missing-wait");
  EXPECT_NE(at(Issues, "1/fingerprint"), at(Issues, "2/fingerprint"));
}

TEST_F(Format, GitHubEscapesPropertiesAndKeepsToOneLine) {
  const std::string Out = lint({"--format=github"}).Out;
  EXPECT_THAT(Out, StartsWith("::warning file=src/caf\xC3\xA9%2C 100%25%3A "
                              "#1.cpp,line=3,col=11,endColumn=11,title="
                              "lifecycle-missing-wait::thread 'id_'"));
  EXPECT_THAT(Out, HasSubstr("%0Astart.cpp:2: it is started here"));
  EXPECT_EQ(Out.find('\n'), Out.size() - 1);
}

TEST_F(Format, ACleanRunStillWritesItsReport) {
  replace(Odd, "on_ = false;", "on_ = false; pthread_join(id_, nullptr);");
  EXPECT_EQ(report("gitlab", 0), json::Value(json::Array()));
  EXPECT_EQ(at(report("sarif", 0), "runs/0/results"),
            json::Value(json::Array()));
}

TEST_F(Format, OutputGoesToTheFileAndTextToTheLog) {
  EXPECT_TRUE(
      reportsIn(lint({"--format=sarif", "--output", "out.sarif"}), {Odd}));
  EXPECT_EQ(readFile(path("out.sarif")), lint({"--format=sarif"}).Out);
  EXPECT_EQ(lint({"--output=out.txt"}).Out, "");
  EXPECT_EQ(readFile(path("out.txt")), lint().Out);
  EXPECT_TRUE(
      failsWith(lint({"--output=missing/out.txt"}), {"missing/out.txt"}));
  EXPECT_TRUE(failsWith(lint({"--format=xml"}), {"xml"}));
}

} // namespace
} // namespace lifecycle::test
