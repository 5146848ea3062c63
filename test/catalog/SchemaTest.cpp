// The JSON Schema for editors must say what the reader says.

#include "catalog/Reader.h"
#include "support/Files.h"
#include "support/Process.h"
#include "llvm/Support/Regex.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

constexpr const char *Schema = LIFECYCLE_SOURCE_DIR "/docs/catalog.schema.json";

ProcessResult validate(const std::vector<std::string> &Catalogs) {
  Command Python = {"/usr/bin/python3", "-c", R"(
import json, jsonschema, sys, yaml
for path in sys.argv[2:]:
    jsonschema.validate(yaml.safe_load(open(path)), json.load(open(sys.argv[1])))
)",
                    Schema};
  Python.insert(Python.end(), Catalogs.begin(), Catalogs.end());
  return run(Python);
}

TEST(CatalogSchema, AcceptsTheBuiltInAndTheReleasedCatalogs) {
  std::vector<std::string> Files =
      listDirectory(LIFECYCLE_SOURCE_DIR "/src/catalog/libraries");
  Files.emplace_back(LIFECYCLE_SOURCE_DIR
                     "/test/released/version-1/catalog.yaml");
  const ProcessResult Result = validate(Files);
  EXPECT_EQ(Result.ExitCode, 0) << Result.Err;
}

/// Empty if the reader takes \p Text.
std::string readerError(llvm::StringRef Text) {
  return llvm::toString(readLibrary({Text, "own.yaml"}).takeError());
}

void expectBothToReject(const std::string &Text) {
  const TemporaryDirectory Scratch;
  writeFile(Scratch.path("own.yaml"), Text);
  EXPECT_THAT(validate({Scratch.path("own.yaml")}).Err,
              testing::HasSubstr("ValidationError"))
      << Text;
  EXPECT_NE(readerError(Text), "") << Text;
}

TEST(CatalogSchema, RejectsTheFilesThatTheReaderRejects) {
  expectBothToReject("{version: 2}");
  for (const std::string Entry :
       {"resource: []",
        "resources: [{name: r, kind: timer, destructor: [stop]}]",
        "resources: [{name: r, kind: timer, calls: [{names: [.f], does: "
        "[stop]}]}]",
        "wrappers: [{holds: view, types: [], calls: [{names: [.f], means: "
        "same}]}]"})
    expectBothToReject("{version: 1, " + Entry + "}");
}

TEST(CatalogSchema, RejectsTheCallsThatTheReaderRejects) {
  for (const std::string Call :
       {"names: [f], does: [stpo]", "names: [f], does: [stop], handle: argX",
        "names: [f]", "names: [f], does: []", "does: [stop]",
        "names: [], does: [stop]", "names: [''], does: [stop]",
        "names: [.f], does: [stop]", "names: [f], words: [w], does: [stop]",
        "names: [f], does: [start]",
        "names: [f], does: [stop], when: {argument: arg0}",
        "names: [f], does: [stop], when: {argument: arg0, types: []}",
        "names: [f], does: [stop], when: {equals: 1}",
        "names: [f], does: [stop], when: {types: [T]}",
        "names: [f], does: [stop], when: {arguments: 2147483648}"})
    expectBothToReject("{version: 1, calls: [{" + Call + "}]}");
}

TEST(CatalogReader, NamesAnAliasAndItsPlace) {
  EXPECT_THAT(readerError("version: 1\nheaders: &all [a.h]\npackages: *all\n"),
              testing::AllOf(
                  testing::StartsWith("own.yaml:3:"),
                  testing::EndsWith("aliases; write out the value of '*all'")));
}

TEST(CatalogSchema, HasEachWordThatTheReaderKnows) {
  const std::string Reader =
      readFile(LIFECYCLE_SOURCE_DIR "/src/catalog/Reader.cpp");
  const std::string Text = readFile(Schema);
  const llvm::Regex Word(
      R"re((map[A-Za-z]+\(|Case\(([A-Za-z]+, )?)("[a-z-]+"))re");
  size_t Words = 0;
  llvm::SmallVector<llvm::StringRef> Parts;
  for (llvm::StringRef Rest = Reader; Word.match(Rest, &Parts); ++Words) {
    EXPECT_TRUE(llvm::StringRef(Text).contains(Parts[3])) << Parts[3].str();
    Rest = Rest.substr(Parts[0].end() - Rest.begin());
  }
  EXPECT_GT(Words, 100U);
}

} // namespace
} // namespace lifecycle::test
