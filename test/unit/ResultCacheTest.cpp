// src/driver: a root is judged again only if something that it looked up
// changed.

#include "driver/ResultCache.h"
#include "unit/FactBuilder.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

/// A class that opens a database, and leaves the close to a function in a file
/// of its own.
void addStore(const std::string &Name, bool Closes,
              std::vector<std::unique_ptr<Unit>> &To) {
  FactBuilder Code("/project/" + Name + ".cpp");
  Class &Store = Code.addClass(Name);
  const Type *Handle = Code.pointerTo(Code.libraryType("sqlite3"));
  const Node Db = Code.addField(Store, "db_", Handle);
  Code.addMethod(Store, "open",
                 {Code.libraryCall("sqlite3_open", {constant(1), Db})});
  Code.addMethod(Store, "close",
                 {call(Code.declareFunction("help" + Name, {Handle}), {Db})});
  To.push_back(Code.finish());

  FactBuilder Helper("/project/help" + Name + ".cpp");
  Helper.addFunction(
      "help" + Name, {Helper.pointerTo(Helper.libraryType("sqlite3"))},
      {Closes ? Helper.libraryCall("sqlite3_close", {parameter(0)})
              : constant(0)});
  To.push_back(Helper.finish());
}

class EarlierVerdicts : public testing::Test {
protected:
  /// Returns the classes that have a finding.
  std::vector<std::string> judge(bool OrdersClose, bool UsersClose) {
    std::vector<std::unique_ptr<Unit>> Units;
    addStore("Orders", OrdersClose, Units);
    addStore("Users", UsersClose, Units);
    std::vector<std::string> Faulty;
    const RunResults Found =
        runChecks(Programs.emplace_back(std::move(Units)), Options,
                  [](StringRef) { return StringRef(); }, {.Known = &Known});
    for (const Finding &Next : Found.Findings)
      Faulty.push_back(Next.Root);
    return Faulty;
  }

  CachedResults Known;

private:
  Settings Options;
  /// The cached results point into them.
  std::deque<Program> Programs;
};

TEST_F(EarlierVerdicts, StandWhileNothingChanges) {
  EXPECT_THAT(judge(false, true), testing::ElementsAre("Orders"));
  EXPECT_EQ(Known.Reused, 0U);
  EXPECT_THAT(judge(false, true), testing::ElementsAre("Orders"));
  EXPECT_EQ(Known.Reused, 2U);
}

TEST_F(EarlierVerdicts, FallWithAFunctionThatTheyFollowed) {
  judge(false, true);
  EXPECT_THAT(judge(false, false), testing::ElementsAre("Orders", "Users"));
  EXPECT_EQ(Known.Reused, 1U);
  EXPECT_THAT(judge(true, false), testing::ElementsAre("Users"));
  EXPECT_EQ(Known.Reused, 1U);
}

} // namespace
} // namespace lifecycle::test
