// --format=html, in a real browser, and --format=mermaid.

#include "runner/PollerProject.h"

namespace lifecycle::test {

namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Map : public PollerProject {
protected:
  Map() {
    write("main.cpp", R"(#include "poller.h"
#include <signal.h>
#include <unistd.h>
static volatile sig_atomic_t done;
int main() {
  signal(SIGTERM, [](int) { done = 1; });
  Poller first;
  first.start();
  while (!done) sleep(1);
  first.stop();
}
)");
  }

  /// The diagram of a project whose one source is \p Code.
  std::string diagramOf(const std::string &Code) const {
    write("long.cpp", "#include <pthread.h>\n" + Code);
    writeDatabase({{"long.cpp", "c++ -c long.cpp"}});
    return lint({"--format=mermaid"}).Out;
  }

  /// What the browser makes of the page, once \p Script has acted as its user.
  std::string render(const std::string &Script) const {
    const std::string Page = lint({"--format=html"}).Out;
    write("map.html", Page + "<script>" + Script +
                          ";document.querySelectorAll('script, "
                          "style').forEach(e => e.remove())</script>");
    return runChecked({"env", "HOME=" + path("home"), "chromium", "--headless",
                       "--no-sandbox", "--disable-gpu",
                       "--disable-background-networking",
                       "--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom",
                       "file://" + path("map.html")});
  }
};

TEST_F(Map, ALaneShowsWhereItsThreadIsAskedAndAwaited) {
  compileWith("-DJOINS", {"main.cpp"});
  EXPECT_THAT(
      render("document.querySelector('#programs .mark.J').click()"),
      AllOf(ContainsRegex("id=\"programs\".*SIGTERM.*exit.*mark H.*thread "
                          "'id_'.*mark S.*mark J.*id=\"findings\""),
            ContainsRegex("class=\"here\"> +5 +pthread_join")));
}

TEST_F(Map, ALaneSaysHowItEndsOrWhyThatIsNotKnown) {
  compileWith("-DJOINS", {"main.cpp"});
  EXPECT_THAT(render(""),
              HasSubstr("It stops in 'stop', and is joined in 'stop'"));
  write("stop.cpp", "#include \"poller.h\"\nvoid reap(pthread_t);\nvoid "
                    "Poller::stop() { on_ = false; reap(id_); }\n");
  EXPECT_THAT(render(""), HasSubstr("Not known: 'reap' can reach it"));
}

TEST_F(Map, AJoinInAnExitHandlerIsDrawn) {
  write("main.cpp", R"(#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>
static pthread_t id;
static void *run(void *) { for (;;) sleep(1); }
static void finish() { pthread_cancel(id); pthread_join(id, 0); }
int main() { pthread_create(&id, 0, run, 0); atexit(finish); }
)");
  writeDatabase({{"main.cpp", "c++ -c main.cpp"}});
  EXPECT_THAT(render(""),
              ContainsRegex("id=\"programs\".*mark J.*id=\"findings\""));
}

TEST_F(Map, AFaultOpensItsLinesAsTextAndTheTableIsFiltered) {
  const std::string Name = "<img src=x>&amp;.cpp";
  write(Name, "#include <pthread.h>\n// </script><b id=\"injected\">\n" +
                  leakyClass("Leaky"));
  compileWith("-DJOINS", {"main.cpp", Name});
  EXPECT_THAT(
      render("filter.value = 'LEAKY'; filter.dispatchEvent(new Event('input'));"
             "document.querySelector('#owners .lane.faulty .link').click()"),
      AllOf(HasSubstr(">1 of 2<"), HasSubstr("[lifecycle-missing-stop]"),
            HasSubstr("&lt;/script&gt;&lt;b id="),
            HasSubstr("&lt;img src=x&gt;&amp;amp;.cpp:3"),
            Not(HasSubstr("<b id=")), Not(HasSubstr("<img"))));
}

TEST_F(Map, MermaidChainsTheOwnersAndKeepsNamesAsText) {
  move("main.cpp", "a]`<b>.cpp");
  compileWith("", {"a]`<b>.cpp"});
  const RunnerResult Result = lint({"--format=mermaid"});
  EXPECT_EQ(Result.ExitCode, 1);
  EXPECT_THAT(Result.Out,
              AllOf(HasSubstr("```mermaid\nflowchart"),
                    HasSubstr("[\"main in a#93;#96;#60;b#62;.cpp\"]"),
                    HasSubstr("n0[\"SIGTERM\"]\n    n1[\"thread 'first.id_', "
                              "faulty\"]:::faulty\n    n0 --> n1\n    "
                              "n2[\"exit\"]\n    n1 --> n2\n")));
}

constexpr size_t LongestDiagramOnGitHub = 50'000;

TEST_F(Map, MermaidLeavesOutTheOwnersThatWouldMakeItTooLong) {
  std::string Code;
  for (int I = 0; I < 190; ++I)
    Code += leakyClass(std::string(300, 'A') + std::to_string(I));
  const std::string Diagram = diagramOf(Code);
  EXPECT_LT(Diagram.size(), LongestDiagramOnGitHub);
  EXPECT_THAT(Diagram, HasSubstr("more owners"));
}

TEST_F(Map, MermaidCutsOneOwnerThatWouldMakeItTooLong) {
  std::string Members;
  std::string Starts;
  for (int I = 0; I < 150; ++I) {
    const std::string Name = std::string(400, 't') + std::to_string(I);
    Members += "pthread_t " + Name + ";\n";
    Starts += "pthread_create(&" + Name + ", nullptr, loop, nullptr);\n";
  }
  const std::string Diagram = diagramOf(
      "void *loop(void *) { for (;;) {} }\nclass " + std::string(60'000, 'A') +
      " {\n" + Members + "public:\nvoid start() {\n" + Starts +
      "}\nvoid stop() {}\n};\n");
  EXPECT_LT(Diagram.size(), LongestDiagramOnGitHub);
  EXPECT_THAT(Diagram,
              AllOf(HasSubstr("A in long.cpp"), HasSubstr("more parts")));
}

} // namespace

} // namespace lifecycle::test
