// The built-in catalogs against their libraries' headers: each name exists, and
// no function that sounds like a start or an end has been overlooked.

#include "Headers.h"
#include "catalog/Catalog.h"
#include "catalog/MethodNames.h"
#include "catalog/Reader.h"
#include "catalog/UnknownNames.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using NameSet = Declarations::NameSet;

NameSet unknownNames(const Library &File, const Declarations &Declared) {
  NameSet Shown;
  for (const UnknownName &Name : findUnknownNames(File, Declared))
    Shown.insert(Name.Shown);
  return Shown;
}

NameSet unknownNames(const Library &File, const std::string &Source = "") {
  return unknownNames(File, readHeaders(File, Source));
}

NameSet cataloguedNames(const Library &File) {
  NameSet All;
  const auto Add = [&](const std::vector<CallRule> &Rules, const Names &Types) {
    for (const CallRule &Rule : Rules)
      for (const std::string &Name : Rule.Calls)
        for (const std::string &Full : expandName(Name, File, Types))
          All.insert(Full);
  };
  Add(File.Calls, {});
  for (const ResourceType &Resource : File.Resources)
    Add(Resource.Calls, Resource.Types);
  for (const Wrapper &Entry : File.Wrappers)
    Add(Entry.Calls, Entry.Types);
  return All;
}

/// The resources' classes, and the structs that their functions take first.
NameSet handleTypes(const Library &File, const Declarations &Declared) {
  NameSet Types;
  for (const ResourceType &Resource : File.Resources) {
    for (const std::string &Name : Resource.Types)
      for (const std::string &Full : expandName(Name, File))
        Types.insert(Full);
    for (const CallRule &Rule : Resource.Calls)
      for (const std::string &Name : Rule.Handle ? Names() : Rule.Calls)
        for (const auto &[Type, Functions] : Declared.Operations)
          if (Functions.contains(Name))
            Types.insert(Type);
  }
  return Types;
}

/// The functions that take a handle and sound like a start, a stop, a wake-up,
/// a wait, a lock or a hand-over, but that \p File does not name.
NameSet overlookedSiblings(const Library &File, const Declarations &Declared) {
  static const Names Verbs = {
      "start",   "open",      "connect", "listen", "run",    "stop",
      "close",   "shutdown",  "cancel",  "abort",  "quit",   "disconnect",
      "destroy", "terminate", "wake",    "wakeup", "notify", "interrupt",
      "wait",    "join",      "detach",  "accept", "recv",   "receive",
      "lock",    "unlock",    "release"};
  const NameSet Known = cataloguedNames(File);
  NameSet Overlooked;
  for (const std::string &Type : handleTypes(File, Declared))
    if (const auto Found = Declared.Operations.find(Type);
        Found != Declared.Operations.end())
      for (const StringRef Name : Found->second)
        if (const StringRef Own = Name.substr(Name.rfind(':') + 1);
            !Known.contains(Name.str()) && Own.front() != '~' &&
            containsWord(Own, Verbs))
          Overlooked.insert(Name.str());
  return Overlooked;
}

/// Each line of the list has a reason, a colon and patterns.
void dropSetAside(NameSet &Overlooked) {
  const std::string List =
      readFile(LIFECYCLE_SOURCE_DIR "/test/catalog/set-aside.txt");
  for (const StringRef Line : llvm::split(List, '\n')) {
    for (const StringRef Written : llvm::split(Line.split(": ").second, ' ')) {
      const auto Pattern = llvm::cantFail(llvm::GlobPattern::create(Written));
      std::erase_if(Overlooked,
                    [&](StringRef Name) { return Pattern.match(Name); });
    }
  }
}

/// The names that only other versions than Debian 12's declare.
NameSet namesOfOtherVersions(const std::string &FileName) {
  if (FileName == "libpqxx.yaml") // libpqxx 7
    return {"connection"};
  if (FileName == "websocketpp.yaml") // Built without Boost
    return {"::asio::io_context"};
  if (FileName == "std.yaml") // libc++
    return {"__map_node_handle_specifics", "__wrap_iter::constructor",
            "__list_const_iterator::constructor",
            "__map_const_iterator::constructor"};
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

TEST_P(CatalogFile, AgreesWithTheHeaders) {
  const Library File = builtin(GetParam());
  const Declarations Declared = readHeaders(File);
  EXPECT_THAT(unknownNames(File, Declared),
              testing::IsSubsetOf(namesOfOtherVersions(GetParam())));

  NameSet Overlooked = overlookedSiblings(File, Declared);
  dropSetAside(Overlooked);
  EXPECT_EQ(llvm::join(Overlooked, " "), "")
      << "catalogue these, or give a reason in test/catalog/set-aside.txt";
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
              testing::UnorderedElementsAre("Timr", "Alias", "tmer",
                                            "Timer.stpo", "Timer.other", "amr",
                                            "MACRO", "rnu", "Timer.fird", "lop",
                                            "Bse", "timre", "Timer.lopo"));
}

TEST(CatalogNames, AnOverlookedSiblingIsFound) {
  const Library File = parse({R"(
version: 1
resources:
  - {name: link, kind: client, calls: [{names: [link_close], does: [close]}]}
  - {name: timer, kind: timer, types: [Timer], calls: [{names: [.stop], does: [stop]}]}
)",
                              "partial.yaml"});
  const Declarations Declared = readHeaders(File, R"(
void link_close(struct link *), link_abort(struct link *), link_name(struct link *);
void file_close(struct file *);
class Timer { void stopNow(); public: void stop(), cancelAll(), stopwatch(); };
)");
  EXPECT_THAT(overlookedSiblings(File, Declared),
              testing::ElementsAre("Timer::cancelAll", "link_abort"));
}

} // namespace
} // namespace lifecycle::test
