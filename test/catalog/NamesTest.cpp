// A misspelt name in a catalog matches nothing, and so fails no other test.
#include "catalog/Catalog.h"
#include "catalog/Declarations.h"
#include "catalog/Reader.h"
#include "llvm/ADT/STLExtras.h"
#include <functional>
#include <gmock/gmock.h>
#include <stdexcept>

namespace lifecycle::test {
namespace {

using NameSet = Declarations::NameSet;

/// Finds the names of a catalog file that stand for nothing.
class NameChecker {
public:
  NameChecker(const Library &File, const Declarations &Declared)
      : File(File), Declared(Declared) {}

  NameSet unknownNames() {
    checkRules(File.Calls, {});
    for (const ResourceType &Resource : File.Resources) {
      checkTypes(Resource.Types);
      checkTypes(Resource.TrackedBy);
      checkRules(Resource.Calls, Resource.Types);
      for (const std::string &Name : Resource.EndsAfter)
        require(isResource(Name), Name);
    }
    for (const Wrapper &Entry : File.Wrappers) {
      checkTypes(Entry.Types);
      checkRules(Entry.Calls, Entry.Types);
      for (const std::string &Name : Entry.Fields)
        require(isIn(Declared.Fields, "." + Name, Entry.Types), Name);
    }
    return Unknown;
  }

private:
  void require(bool Exists, const std::string &Name) {
    if (!Exists)
      Unknown.insert(Name);
  }

  bool isResource(const std::string &Name) const {
    return llvm::any_of(File.Resources, [&](const ResourceType &Resource) {
      return Resource.Name == Name;
    });
  }

  /// Whether \p Set holds \p Full, or the same member of a base class.
  bool isInOrInherited(const NameSet &Set, const std::string &Full) const {
    const auto [Owner, Member] = StringRef(Full).rsplit("::");
    std::vector<std::string> Pending = {Owner.str()};
    NameSet Seen;
    while (!Pending.empty()) {
      const auto Class = Declared.Classes.find(Pending.back());
      Pending.pop_back();
      if (Class == Declared.Classes.end() || !Seen.insert(Class->first).second)
        continue;
      if (Set.contains(Class->first + "::" + Member.str()))
        return true;
      llvm::append_range(Pending, Class->second);
    }
    return Set.contains(Full);
  }

  bool isIn(const NameSet &Set, const std::string &Name,
            const Names &Types) const {
    return llvm::any_of(
        expandName(Name, File, Types),
        [&](const std::string &Full) { return isInOrInherited(Set, Full); });
  }

  void checkTypes(const Names &Types) {
    for (const std::string &Name : Types)
      require(llvm::any_of(expandName(Name, File),
                           [&](const std::string &Full) {
                             return Declared.Classes.contains(Full);
                           }),
              Name);
  }

  void checkRules(const std::vector<CallRule> &Rules, const Names &Types) {
    for (const CallRule &Rule : Rules) {
      for (const std::string &Name : Rule.Calls)
        require(isIn(Declared.Functions, Name, Types),
                Name.starts_with('.') && !Types.empty() ? Types.front() + Name
                                                        : Name);
      checkTypes(Rule.When.Types);
      if (!Rule.Entry.empty())
        require(Declared.AnyVirtualMethod.contains(Rule.Entry), Rule.Entry);
      if (!Rule.Emits.empty())
        require(isIn(Declared.Functions, "." + Rule.Emits, Types), Rule.Emits);
      if (!Rule.Field.empty())
        require(Declared.AnyField.contains(Rule.Field), Rule.Field);
      for (const Operand *Part :
           {&Rule.Handle, &Rule.Source, &Rule.Callback, &Rule.Passes,
            &Rule.Signal, &Rule.Until, &Rule.When.Argument})
        if (!Part->Resource.empty())
          require(isResource(Part->Resource), Part->Resource);
    }
  }

  const Library &File;
  const Declarations &Declared;
  NameSet Unknown;
};

Library parse(llvm::MemoryBufferRef Yaml) {
  llvm::Expected<Library> Read = readLibrary(Yaml);
  if (!Read)
    throw std::runtime_error(llvm::toString(Read.takeError()));
  return std::move(*Read);
}

Library builtin(StringRef FileName) {
  for (const llvm::MemoryBufferRef Yaml : builtinCatalogFiles())
    if (Yaml.getBufferIdentifier() == FileName)
      return parse(Yaml);
  throw std::runtime_error("no built-in catalog " + FileName.str());
}

/// A method is reported after its entry's first type: `thread.join`.
NameSet unknownNames(const Library &File, std::string Source = "") {
  for (const std::string &Header : File.Headers)
    Source += "#include <" + Header + ">\n";
  const ScratchProject Project(
      {.Files = {{"headers.cpp", Source}}, .Packages = File.Packages});
  return NameChecker(File, readDeclarations(Project)).unknownNames();
}

/// The two Asios cannot share a translation unit, so each is parsed alone.
NameSet unknownInBothAsios(const Library &File) {
  Library Alone = File;
  Library InBoost = File;
  const auto IsBoost = [](const std::string &Header) {
    return Header.starts_with("boost/");
  };
  std::erase_if(Alone.Headers, IsBoost);
  std::erase_if(InBoost.Headers, std::not_fn(IsBoost));
  // Asio 1.22 does not detect Clang's standard coroutines.
  NameSet Unknown =
      unknownNames(Alone, "#define ASIO_HAS_CO_AWAIT 1\n#define "
                          "ASIO_HAS_STD_COROUTINE 1\n#include <utility>\n");
  const NameSet UnknownInBoost = unknownNames(InBoost);
  std::erase_if(Unknown, [&](const std::string &Name) {
    return !UnknownInBoost.contains(Name);
  });
  return Unknown;
}

/// The names that only other versions than Debian 12's declare.
NameSet namesOfOtherVersions(const std::string &FileName) {
  if (FileName == "libpqxx.yaml") // libpqxx 7
    return {"connection"};
  if (FileName == "qt.yaml") // Qt 5
    return {"QLinkedList", "QVector"};
  return {};
}

std::vector<std::string> filesWithHeaders() {
  std::vector<std::string> Files;
  for (const llvm::MemoryBufferRef Yaml : builtinCatalogFiles())
    if (!parse(Yaml).Headers.empty())
      Files.push_back(Yaml.getBufferIdentifier().str());
  return Files;
}

std::string testName(const testing::TestParamInfo<std::string> &Info) {
  std::string Name = StringRef(Info.param).rsplit('.').first.str();
  std::replace(Name.begin(), Name.end(), '-', '_');
  return Name;
}

using CatalogFile = testing::TestWithParam<std::string>;

TEST_P(CatalogFile, NamesExistInTheHeaders) {
  const Library File = builtin(GetParam());
  EXPECT_THAT(GetParam() == "asio.yaml" ? unknownInBothAsios(File)
                                        : unknownNames(File),
              testing::IsSubsetOf(namesOfOtherVersions(GetParam())));
}

INSTANTIATE_TEST_SUITE_P(CatalogNames, CatalogFile,
                         testing::ValuesIn(filesWithHeaders()), testName);

TEST(CatalogNames, QtNamesExistInQt5) {
  Library Qt = builtin("qt.yaml");
  for (std::string &Package : Qt.Packages)
    Package.replace(0, 3, "Qt5");
  const NameSet OnlyInQt6 = {
      "QFuture::takeResult",          "QFuture::then",
      "QPromise::isCanceled",         "QPointer.get",
      "QScopedPointer.operator bool", "QSharedPointer.operator bool"};
  EXPECT_EQ(unknownNames(Qt), OnlyInQt6);
}

TEST(CatalogNames, EachKindOfMisspeltNameIsFound) {
  const Library File = parse({R"(
version: 1
library: Misspelt
namespaces: [lib]
resources:
  - name: timer
    kind: timer
    types: [Timer, Timr, Alias]
    ends-after: [timer, tmer]
    calls:
      - {names: [.stop, .stpo, .other, arm, amr, MACRO], does: [stop]}
      - {names: [.stop], does: [start], entry: run, emits: fired, field: loop}
      - {names: [.stop], does: [start], entry: rnu, emits: fird, field: lop}
      - {names: [arm], when: {argument: arg0, types: [Base, Bse]}, does: [stop]}
      - {names: [arm], does: [stop], source: "implicit:timre"}
wrappers:
  - {holds: view, types: [Timer], fields: [loop, lopo]}
)",
                              "misspelt.yaml"});
  EXPECT_THAT(unknownNames(File, R"(
#define MACRO()
namespace lib { inline namespace v1 {
template <class T> struct Base { void stop(); virtual void run(); int loop; };
template <class T> struct Timer : Base<T> { void fired(); };
struct Unrelated { void other(); };
using Alias = Timer<int>;
void arm();
} }
)"),
              testing::UnorderedElementsAre(
                  "Timr", "Alias", "tmer", "Timer.stpo", "Timer.other", "amr",
                  "MACRO", "rnu", "fird", "lop", "Bse", "timre", "lopo"));
}

} // namespace
} // namespace lifecycle::test
