// src/catalog: what names say, and how a file's entries are found.

#include "catalog/Catalog.h"
#include "catalog/Archive.h"
#include "catalog/MethodNames.h"
#include "catalog/Reader.h"
#include "unit/FactBuilder.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(BuiltinCatalogs, AreCompiledWithoutLoss) {
  const std::vector<Library> Compiled = readLibraries(builtinCatalogArchive());
  ASSERT_EQ(Compiled.size(), builtinCatalogFiles().size());
  for (size_t I = 0; I < Compiled.size(); ++I)
    EXPECT_TRUE(Compiled[I] ==
                llvm::cantFail(readLibrary(builtinCatalogFiles()[I])))
        << Compiled[I].Name;
}

TEST(LeadingWord, MatchesWhateverTheCaseAndTheUnderscores) {
  for (const char *Name :
       {"tearDownCache", "tear_down_cache", "TEARDOWN_CACHE", "_TeardownCache"})
    EXPECT_EQ(afterLeadingWord(Name, {"tearDown"}), "cache") << Name;
}

TEST(LeadingWord, IsAWholeWordAtTheFront) {
  for (const char *Name : {"stopwatch", "stopped", "busStop", "sto", ""})
    EXPECT_FALSE(beginsWithWord(Name, {"stop"})) << Name;
  EXPECT_TRUE(containsWord("bus_stop_all", {"stop"}));
  EXPECT_FALSE(containsWord("nonstop", {"stop"}));
}

class MethodName : public testing::Test {
protected:
  MethodRole role(StringRef Name) const {
    return roleOf(Name, Builtin.words());
  }
  bool paired(StringRef Start, StringRef Stop) const {
    return arePaired(Start, Stop, Builtin.words());
  }

  const Catalog Builtin;
};

TEST_F(MethodName, GivesItsRole) {
  EXPECT_EQ(role("startPolling").Kind, MethodRole::Bootstrap);
  EXPECT_EQ(role("Close").Kind, MethodRole::Shutdown);
  EXPECT_EQ(role("cancelJob").Kind, MethodRole::MayEnd);
  EXPECT_EQ(role("join").Kind, MethodRole::Wait);
  EXPECT_EQ(role("flush").Kind, MethodRole::Other);
}

TEST_F(MethodName, AnEndBehindALeadingWordIsOnlyPossible) {
  EXPECT_EQ(role("doStop").Kind, MethodRole::MayEnd);
  EXPECT_EQ(role("doWork").Kind, MethodRole::Other);
}

TEST_F(MethodName, PhasesComeInOrder) {
  EXPECT_GT(role("onModuleDestroy").Phase, 0U);
  EXPECT_LT(role("onModuleDestroy").Phase, role("onApplicationShutdown").Phase);
  EXPECT_EQ(role("stop").Phase, 0U);
}

TEST_F(MethodName, AStopIsPairedWithTheStartOfTheSameThing) {
  EXPECT_TRUE(paired("startSampling", "stop_sampling"));
  EXPECT_TRUE(paired("onModuleInit", "onApplicationShutdown"));
  EXPECT_FALSE(paired("startSampling", "stopLogging"));
  EXPECT_FALSE(paired("startSampling", "stop"));
}

TEST_F(MethodName, TheEndOfAWholeIsTheCounterpartOfItsPartsStarts) {
  const MethodWords &Words = Builtin.words();
  EXPECT_TRUE(areCounterparts("log_thread_start", "log_close", Words));
  EXPECT_TRUE(areCounterparts("startLogThread", "closeLog", Words));
  EXPECT_FALSE(areCounterparts("login_start", "log_close", Words));
}

class CatalogFile : public testing::Test {
protected:
  /// Returns the error, if there is one.
  std::string add(StringRef Yaml) {
    llvm::Expected<Library> Read = readLibrary({Yaml, "acme.yaml"});
    if (!Read)
      return llvm::toString(Read.takeError());
    Libraries.add(std::move(*Read));
    return "";
  }

  Catalog Libraries;
  FactBuilder Code;
};

TEST_F(CatalogFile, ItsNamesAreLookedUpInItsNamespacesAndTypes) {
  ASSERT_EQ(add(R"(version: 1
namespaces: [acme]
resources:
  - name: ticker
    kind: timer
    types: [Ticker]
    calls: [{names: [.every], does: [start], callback: arg1}]
)"),
            "");
  const Type *Ticker = Code.libraryType("acme::Ticker");
  const RuleList Rules = Libraries.rulesFor(*Ticker, "every");
  ASSERT_EQ(Rules.size(), 1U);
  EXPECT_EQ(Rules[0]->Does, Effect::Start);
  EXPECT_EQ(Rules[0]->Callback.Index, 1U);
  EXPECT_EQ(Rules[0]->Resource, Libraries.resourceType(Ticker));
  EXPECT_THAT(Libraries.rulesFor(*Code.libraryType("Ticker"), "every"),
              IsEmpty());
}

TEST_F(CatalogFile, AWrapperHoldsTheArgumentThatItNames) {
  ASSERT_EQ(add("version: 1\nwrappers: [{holds: elements, types: [Table], "
                "content: 1}]"),
            "");
  const Type *Value = Code.libraryType("std::thread");
  EXPECT_EQ(Libraries.content(Code.libraryType("Table", {Code.flag(), Value})),
            Value);
  EXPECT_EQ(Libraries.content(Value), nullptr);
}

TEST_F(CatalogFile, ItsWordsAddToTheBuiltInOnes) {
  ASSERT_EQ(add("version: 1\nmethods: {shutdown: [douse]}"), "");
  EXPECT_EQ(roleOf("douse", Libraries.words()).Kind, MethodRole::Shutdown);
  EXPECT_EQ(roleOf("stop", Libraries.words()).Kind, MethodRole::Shutdown);
}

TEST_F(CatalogFile, AnErrorSaysWhereAndWhat) {
  EXPECT_THAT(add("version: 1\ncolour: red\n"),
              AllOf(StartsWith("acme.yaml:2:"), HasSubstr("colour")));
  EXPECT_THAT(add("version: 1\ncalls: [{names: [f]}]"),
              HasSubstr("needs 'does' or 'means'"));
  EXPECT_THAT(add("version: 1\ncalls: [{names: [f], does: [start]}]"),
              HasSubstr("belongs under a resource"));
  EXPECT_THAT(add("version: 1\ncalls: [{names: [.f], does: [stop]}]"),
              HasSubstr("nor a method of any 'types'"));
  EXPECT_THAT(
      add("version: 1\ncalls: [{names: [f], does: [stop], handle: argX}]"),
      HasSubstr("expected receiver"));
}

} // namespace
} // namespace lifecycle::test
