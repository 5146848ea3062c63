// The JSON Schema for editors must say what the reader says.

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

TEST(CatalogSchema, RejectsWhatTheReaderRejects) {
  const TemporaryDirectory Scratch;
  for (const char *Text :
       {"{version: 2}", "{version: 1, resource: []}",
        "{version: 1, calls: [{names: [f], does: [stpo]}]}",
        "{version: 1, calls: [{names: [f], handle: argX}]}"}) {
    writeFile(Scratch.path("own.yaml"), Text);
    EXPECT_THAT(validate({Scratch.path("own.yaml")}).Err,
                testing::HasSubstr("ValidationError"))
        << Text;
  }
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
