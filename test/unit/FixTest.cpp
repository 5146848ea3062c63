// src/fix: where an edit goes, and how it is laid out.

#include "fix/Editor.h"
#include "llvm/ADT/STLExtras.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

class Edits : public testing::Test {
protected:
  /// Edits the function `stop`, which ends \p Text.
  Editor open(StringRef Text) {
    Source = Text;
    const Span Body{spanOf("{").Begin,
                    static_cast<uint32_t>(Source.rfind('}') + 1)};
    return {{"relay.cpp", spanOf("stop").Begin}, Body, [&](StringRef) {
              return Source;
            }};
  }

  Span spanOf(StringRef Part) const {
    const uint32_t Begin = Source.find(Part);
    return {Begin, static_cast<uint32_t>(Begin + Part.size())};
  }

  std::string apply(Fix Changes) const {
    llvm::sort(Changes,
               [](const Edit &A, const Edit &B) { return B.At < A.At; });
    std::string Result = Source.str();
    for (const Edit &Next : Changes)
      Result.replace(Next.At.Offset, Next.Length, Next.Text);
    return Result;
  }

  const Lines Guarded = {"if (on)", "\tjoin();"};

private:
  StringRef Source;
};

TEST_F(Edits, FollowTheFilesIndentationAndLineEnds) {
  const Editor Stop = open("void stop() {\r\n\task();\r\n}\r\n");
  EXPECT_EQ(apply({Stop.insertAfter(spanOf("ask();"), Guarded)}),
            "void stop() {\r\n\task();\r\n\tif (on)\r\n\t\tjoin();\r\n}\r\n");
}

TEST_F(Edits, KeepABodyOfOneLineOnIt) {
  const Editor Stop = open("void stop() { ask(); }");
  EXPECT_EQ(apply({Stop.insertAfter(spanOf("ask();"), Guarded)}),
            "void stop() { ask(); if (on) join(); }");
}

TEST_F(Edits, MoveAStatementWithItsComments) {
  const Editor Stop =
      open("void stop() {\n  // Flushes.\n  close(); // Slow.\n  join();\n}");
  EXPECT_EQ(
      apply(Stop.move(spanOf("close();"), spanOf("join();"), /*After=*/true)),
      "void stop() {\n  join();\n  // Flushes.\n  close(); // Slow.\n}");
}

TEST_F(Edits, AreRefusedInABodyWithADirective) {
  EXPECT_TRUE(open("void stop() {\n  ask();\n}").canEdit());
  EXPECT_FALSE(open("void stop() {\n#if A\n  ask();\n#endif\n}").canEdit());
}

TEST_F(Edits, IncludeAHeaderOnceAndOutsideAnyCondition) {
  const Editor Stop =
      open("#include <a>\n#if B\n#include <b>\n#endif\nvoid stop() {}");
  Fix Changes;
  EXPECT_TRUE(Stop.include("a", Changes));
  EXPECT_TRUE(Stop.include("c", Changes));
  EXPECT_EQ(apply(Changes), "#include <a>\n#include <c>\n#if B\n#include <b>\n"
                            "#endif\nvoid stop() {}");
}

} // namespace
} // namespace lifecycle::test
