// What each rewrite writes, and what it leaves alone.

#include "rewrite/Parser.h"
#include "rewrite/Rewrite.h"
#include "rewrite/Source.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Empty if it does not apply. Throws if the result does not compile.
std::string rewritten(llvm::StringRef Name, const std::string &Text,
                      const std::map<std::string, std::string> &Options = {}) {
  const auto Parse = [](const std::string &Code) {
    return Parser().parse({.Files = {{"a.cpp", Code}}});
  };
  const Rewrite *Way = llvm::find_if(
      allRewrites(), [&](const Rewrite &Next) { return Next.Name == Name; });
  const auto Result = Way->apply(Source(Parse(Text)), Options);
  if (!Result)
    return "";
  Parse(Result->text());
  return Result->text();
}

TEST(RewrittenText, RenameKeepsTheNamesThatMeanSomething) {
  EXPECT_THAT(rewritten("rename", R"(
struct Client { void close(); };
struct Module {
  void close() { client.close(); }
  void stop() {}
  void wakeUp() {}
  void onModuleDestroy() { close(); }
  Client client;
};
int main() {})",
                        {{"lifecycle.BootstrapMethods", "wakeUp"}}),
              AllOf(ContainsRegex(R"(void [a-z]+1\(\) \{ client.close\(\))"),
                    ContainsRegex(R"(onModuleDestroy\(\) \{ [a-z]+1\(\))"),
                    HasSubstr("void stop()"), HasSubstr("void wakeUp()"),
                    HasSubstr("int main()")));
}

TEST(RewrittenText, NestedArmsAreSwapped) {
  EXPECT_EQ(
      rewritten("swap-arms", "void f(int n) { if (n) n = 1; "
                             "else if (n < 2) n = 2; }"),
      "void f(int n) { if (!(n)) { if (!(n < 2)) {  } else { n = 2; } } else "
      "{ n = 1; } }");
}

TEST(RewrittenText, AStatementThatReturnsStaysInItsFunction) {
  EXPECT_EQ(
      rewritten("extract-helper", "void f(int n) { if (n) return; ++n; }"),
      "static void part31(int &n) { ++n; }\n"
      "void f(int n) { if (n) return; part31(n); }");
}

TEST(RewrittenText, OnlyWhatIsIdempotentIsRepeated) {
  EXPECT_THAT(rewritten("repeat-helper", "int n;\nvoid f() { n = 0; ++n; }"),
              HasSubstr("void f() { part18(); part18(); ++n; }"));
}

TEST(RewrittenText, AThreadIsWrappedOnlyIfAllItsUsesCanBe) {
  EXPECT_THAT(rewritten("wrap-thread", R"(#include <pthread.h>
pthread_t joined;
pthread_t cancelled;
void f() { pthread_join(joined, 0); pthread_cancel(cancelled); })"),
              AllOf(HasSubstr("struct own_pthread_t joined;"),
                    HasSubstr("own_pthread_join(&joined, 0)"),
                    HasSubstr("\npthread_t cancelled;")));
}

TEST(RewrittenText, OnlyGlobalsLoseTheirStatic) {
  EXPECT_EQ(rewritten("external-global",
                      "static int a, b; static void f() { static int c; }"),
            " int a, b; static void f() { static int c; }");
}

TEST(RewrittenText, AProgramGetsNoCallThatCouldInstallAHandler) {
  std::string Body;
  for (int Count = 0; Count < 60; ++Count)
    Body += "++n;";
  EXPECT_THAT(rewritten("unrelated-code", "void f(int n) {" + Body + "}"),
              HasSubstr("if (sendTrace"));
  EXPECT_THAT(rewritten("unrelated-code", "int main() { int n;" + Body + "}"),
              AllOf(HasSubstr("if (wantsTrace"), Not(HasSubstr("if (send"))));
}

TEST(RewrittenText, TextThatDoesNotCompileIsAnError) {
  EXPECT_THROW(Parser().parse({.Files = {{"a.cpp", "int a = b;"}}}),
               std::runtime_error);
}

} // namespace
} // namespace lifecycle::test
