// Compilation databases as real builds write them.

#include "runner/PollerProject.h"

namespace lifecycle::test {
namespace {

using testing::HasSubstr;

class Database : public PollerProject {
protected:
  /// Makes the fault depend on a macro that only the flags can supply.
  void requireMacro() const {
    prepend("stop.cpp", "#ifndef NEEDED\n#error a flag was lost\n#endif\n");
  }
};

TEST_F(Database, FlagsThatOnlyGccKnows) {
  requireMacro();
  compileWith("-fno-var-tracking-assignments -fconcepts-diagnostics-depth=3 "
              "-Wlogical-op -mno-fp-ret-in-387 -fanalyzer -flto=4 -DNEEDED "
              "-fdeps-format=p1689r5 -fmodules-ts -fmodule-mapper=a.modmap "
              "-mindirect-branch=thunk --param max-inline-insns-single=9");
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Database, WarningsAsErrors) {
  prepend("stop.cpp", "static int unused() { int none[0]; }\n");
  compileWith("-Wall -Wextra -Wundef -Werror -pedantic-errors");
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Database, GccPrecompiledHeader) {
  requireMacro();
  write("all.h", "#define NEEDED\n");
  write("all.h.gch", "gpch+014 is not for Clang");
  compileWith("-Winvalid-pch -include all.h");
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Database, CMakePrecompiledHeaderOfTheProjectsOwnHeaders) {
  write("leaky.h", "#include <pthread.h>\n" + leakyClass("Leaky"));
  write("build/cmake_pch.hxx",
        "#pragma GCC system_header\n#include \"" + path("leaky.h") + "\"\n");
  write("build/cmake_pch.hxx.gch", "gpch+014 is not for Clang");
  compileWith("-Winvalid-pch -include " + path("build/cmake_pch.hxx"));
  EXPECT_TRUE(reportsIn(lint(), {"leaky.h", "stop.cpp"}));
}

TEST_F(Database, CompilerLaunchers) {
  writeDatabase({{"start.cpp", "/usr/bin/ccache /usr/bin/g++ -c start.cpp"},
                 {"stop.cpp", "sccache c++ -c stop.cpp"}});
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Database, OtherLaunchersAndFlagsWithValues) {
  requireMacro();
  write("sdk/empty.h", "");
  for (const std::string Command :
       {"icecc g++", "buildcache g++", "env CCACHE_DIR=a/b ccache g++",
        "g++ -fsanitize=address,bounds-strict", "g++ -dumpbase a",
        "clang++ -Xclang -add-plugin -Xclang find-bad-constructs",
        "clang++ @CMakeFiles/stop.cpp.o.modmap", "g++ start.cpp",
        "g++ -Wp,-Isdk -include empty.h"}) {
    writeDatabase({{"start.cpp", "c++ -c start.cpp"},
                   {"stop.cpp", Command + " -DNEEDED -c stop.cpp"}});
    EXPECT_TRUE(reportsTheFault(lint())) << Command;
  }
}

/// It needs no header, so it parses for any target.
std::string freestandingFault() {
  return "typedef unsigned long pthread_t;\nextern \"C\" int "
         "pthread_create(pthread_t *, const void *, void *(*)(void *), void "
         "*);\n" +
         leakyClass("Leaky");
}

TEST_F(Database, ClangCl) {
  write("pch.h", "");
  write("a.cpp", "#ifdef NEEDED\n" + freestandingFault() + "#endif\n");
  writeDatabase(
      {{"a.cpp",
        "clang-cl /Yupch.h /FIpch.h /Fppch.pch -MT -DNEEDED -c a.cpp"}});
  EXPECT_TRUE(reportsIn(lint(), {"a.cpp"}));
}

TEST_F(Database, TheLanguageIsThatOfTheCommand) {
  write("a.c", freestandingFault());
  write("kernel.cpp", "__global__ void kernel();\n");
  writeDatabase({{"a.c", "gcc -xc++ -c a.c"},
                 {"kernel.cpp", "nvcc -x cu -c kernel.cpp"}});
  EXPECT_TRUE(reportsIn(lint(), {"a.c"}));
}

TEST_F(Database, MesonsPrecompiledHeader) {
  requireMacro();
  write("pch/all.hpp", "#define NEEDED\n");
  for (const std::string Use :
       {"-fpch-preprocess -include all.hpp", "-include-pch x.p/all.hpp.pch"}) {
    writeDatabase({{"pch/all.hpp", "c++ -o x.p/all.hpp.gch -c pch/all.hpp"},
                   {"start.cpp", "c++ -c start.cpp"},
                   {"stop.cpp", "c++ " + Use + " -c stop.cpp"}});
    EXPECT_TRUE(reportsTheFault(lint())) << Use;
  }
}

TEST_F(Database, ACrossCompilerGivesItsTarget) {
  write("a.cpp", "#ifdef __riscv\n" + freestandingFault() + "#endif\n");
  writeDatabase({{"a.cpp", "ccache /opt/riscv64-linux-gnu-g++ -c a.cpp"}});
  EXPECT_TRUE(reportsIn(lint(), {"a.cpp"}));
}

TEST_F(Database, ACompilerIsAskedForItsHeadersOnlyIfItIsTrusted) {
  write("sdk/board.h", "#ifndef __aarch64__\n#error not the target\n#endif\n");
  write("sdk/cxx", "#!/bin/sh\ntouch \"$0.ran\"\nexec " LIFECYCLE_COMPILER
                   " --target=aarch64-none-elf -isystem \"${0%/*}\" \"$@\"\n");
  runChecked({"chmod", "+x", path("sdk/cxx")});
  write("a.cpp", "#include <board.h>\n" + freestandingFault());
  writeDatabase({{"a.cpp", "sdk/cxx -c a.cpp"}});
  EXPECT_TRUE(failsWith(lint({"--query-driver=/usr/bin/*"}),
                        {"'board.h' file not found"}));
  EXPECT_EQ(listDirectory(path("sdk")).size(), 2U);
  EXPECT_TRUE(reportsIn(lint({"--query-driver=/usr/bin/*," + path("sdk/*")}),
                        {"a.cpp"}));

  write("sdk/cxx", "#!/bin/sh\necho no licence >&2\nexit 1\n");
  EXPECT_TRUE(failsWith(lint({"--query-driver=" + path("sdk/*")}),
                        {"did not list its headers", "no licence"}));
}

TEST_F(Database, ResponseFiles) {
  requireMacro();
  write("build/outer.rsp", "-O2\n@inner.rsp\n");
  write("build/inner.rsp", "\"-DNEEDED=a b\"\n");
  writeDatabase({{"../start.cpp", "c++ @outer.rsp -c ../start.cpp", "build"},
                 {"../stop.cpp", "c++ @outer.rsp -c ../stop.cpp", "build"}});
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Database, RelativePaths) {
  move("poller.h", "include/poller.h");
  writeDatabase({{"../start.cpp", "c++ -I../include -c ../start.cpp", "build"},
                 {"stop.cpp", "c++ -I ./build/../include -c ./stop.cpp"}});
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Database, DuplicateEntries) {
  writeDatabase({{"start.cpp", "c++ -c start.cpp"},
                 {"stop.cpp", "c++ -c stop.cpp -o static.o"},
                 {"stop.cpp", "c++ -c stop.cpp -o test.o"},
                 {"stop.cpp", "c++ -fPIC -DSHARED -c stop.cpp -o shared.o"}});
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Database, CAndAssemblyFiles) {
  write("plain.c", "int class, new;\n");
  write("boot.S", "nop\n");
  writeDatabase({{"start.cpp", "c++ -c start.cpp"},
                 {"stop.cpp", "c++ -c stop.cpp"},
                 {"plain.c", "cc -std=c11 -c plain.c"},
                 {"boot.S", "cc -c boot.S"}});
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Database, AGeneratedSourceThatDoesNotExistYet) {
  compileWith("", {"build/moc_poller.cpp"});
  const RunnerResult Result = lint();
  EXPECT_TRUE(reportsTheFault(Result));
  EXPECT_THAT(Result.Err, HasSubstr("moc_poller.cpp, which does not exist"));
}

TEST_F(Database, TheBuildsOutputsAreNotWritten) {
  compileWith("-MD -MT a.o -MF build/a.d -o build/a.o -save-temps");
  const std::vector<std::string> Before = listDirectory(Root);
  EXPECT_TRUE(reportsTheFault(lint({"--no-cache"})));
  EXPECT_EQ(listDirectory(Root), Before);
  EXPECT_EQ(listDirectory(path("build")).size(), 1U);
}

TEST_F(Database, NoCxxFile) {
  writeDatabase({});
  EXPECT_TRUE(failsWith(lint(), {"nothing was analysed", "configure"}));
}

TEST_F(Database, NotJson) {
  write("build/compile_commands.json", "{\"half\": ");
  EXPECT_TRUE(failsWith(lint(), {"cannot read", "make one with"}));
}

} // namespace
} // namespace lifecycle::test
