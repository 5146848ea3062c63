#include "harness/Label.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <algorithm>

using llvm::StringRef;

namespace lifecycle::test {

constexpr llvm::StringLiteral Keys[] = {
    "case",           "pkg",  "std",          "option", "expect",
    "expect-project", "note", "note-project", "miss",   "verdict"};

std::vector<StringRef> commentsIn(StringRef Line) {
  std::vector<StringRef> Comments;
  size_t Begin = Line.find("//");
  while (Begin != StringRef::npos) {
    // The value of a label may hold a URL, so a later comment needs its space.
    const size_t End = Line.find(" //", Begin);
    Comments.push_back(Line.slice(Begin, End).ltrim('/'));
    Begin = End == StringRef::npos ? End : End + 1;
  }
  return Comments;
}

/// A comment may also begin with a name such as std::thread.
static bool beginsWithLoneColon(StringRef Text) {
  return Text.consume_front(":") && !Text.consume_front(":");
}

static std::pair<StringRef, StringRef> splitFirstWord(StringRef Text) {
  Text = Text.ltrim();
  const StringRef Word = Text.take_while(
      [](char C) { return llvm::isAlpha(C) || C == '-' || C == '_'; });
  return {Word, Text.drop_front(Word.size()).ltrim()};
}

std::optional<Label> readLabel(StringRef Comment) {
  const auto [Word, Rest] = splitFirstWord(Comment);
  if (!llvm::is_contained(Keys, Word) || !beginsWithLoneColon(Rest))
    return std::nullopt;
  return Label{Word, Rest.drop_front().trim()};
}

static bool isMisspeltKey(StringRef Word) {
  const std::string Lower = Word.lower();
  return llvm::any_of(Keys, [&](StringRef Key) {
    // Two slips would turn a short key into many an ordinary word.
    const unsigned Slips = Key.size() > 4 ? 2 : 1;
    return Key.edit_distance(Lower) <= Slips ||
           std::is_permutation(Key.begin(), Key.end(), Lower.begin(),
                               Lower.end()) ||
           Key == StringRef(Lower).split('-').first;
  });
}

bool resemblesLabel(StringRef Comment) {
  const auto [Word, Rest] = splitFirstWord(Comment);
  if (isCheck(splitFirstWord(Rest.ltrim(':')).first) && !Word.empty() &&
      (beginsWithLoneColon(Rest) || isMisspeltKey(Word)))
    return true;
  if (beginsWithLoneColon(Rest))
    return isMisspeltKey(Word);
  return llvm::is_contained(Keys, Word) && Rest.take_front(2) != "::";
}

/// Each check has a page, so there is no second list to keep.
bool isCheck(StringRef Name) {
  return llvm::sys::fs::exists(LIFECYCLE_SOURCE_DIR "/docs/checks/" + Name +
                               ".md");
}

} // namespace lifecycle::test
