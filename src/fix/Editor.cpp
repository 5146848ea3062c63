#include "fix/Editor.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle {

constexpr llvm::StringLiteral Blanks = " \t";

static bool opensWith(StringRef Line, std::string_view Token) {
  return std::string_view(Line.ltrim(Blanks)).starts_with(Token);
}

static std::string inOneLine(const Lines &Code) {
  std::string Joined;
  for (const StringRef Line : Code)
    if (!Line.empty())
      Joined += (Joined.empty() ? "" : " ") + Line.ltrim('\t').str();
  return Joined;
}

Editor::Editor(Location Head, Span Extent, TextSource TextOf)
    : Head(Head), Extent(Extent), Text(TextOf(Head.File)),
      LineEnd(Text.substr(Head.Offset).split('\n').first.contains('\r')
                  ? "\r\n"
                  : "\n") {}

bool Editor::canEdit() const {
  return hasText() &&
         llvm::none_of(llvm::split(textOf(Extent), '\n'),
                       [](StringRef Line) { return opensWith(Line, "#"); });
}

uint32_t Editor::lineStart(uint32_t Offset) const {
  return Text.take_front(Offset).rfind('\n') + 1;
}

StringRef Editor::indentAt(uint32_t Offset) const {
  const StringRef Line = Text.substr(lineStart(Offset));
  return Line.take_front(Line.find_first_not_of(Blanks));
}

bool Editor::beginsLine(uint32_t Offset) const {
  return lineStart(Offset) + indentAt(Offset).size() == Offset;
}

uint32_t Editor::nextLineAfter(uint32_t Offset) const {
  const StringRef Rest = Text.substr(Offset).split('\n').first;
  const StringRef AfterComment = opensWith(Rest, "/*") && Rest.contains("*/")
                                     ? Rest.split("*/").second
                                     : Rest;
  const bool EndsLine = AfterComment.trim().empty() ||
                        (opensWith(Rest, "//") && Rest.rtrim().back() != '\\');
  return EndsLine ? Offset + Rest.size() + 1 : 0;
}

uint32_t Editor::aboveComments(uint32_t Offset) const {
  uint32_t Start = lineStart(Offset);
  while (Start != 0) {
    const StringRef Above = Text.slice(lineStart(Start - 1), Start);
    const size_t Opening = Text.take_front(Start).rfind("/*");
    if (opensWith(Above, "//"))
      Start = lineStart(Start - 1);
    else if (std::string_view(Above.rtrim()).ends_with("*/") &&
             Opening != StringRef::npos && beginsLine(Opening) &&
             Text.slice(Opening, Start).split("*/").second.trim().empty())
      Start = lineStart(Opening);
    else
      break;
  }
  return Start;
}

Span Editor::lineAt(uint32_t Offset) const {
  const uint32_t Begin = lineStart(Offset) + indentAt(Offset).size();
  const StringRef Rest = Text.substr(Begin).split('\n').first;
  const StringRef Code = Rest.split("//").first.rtrim();
  const Span Line{Begin, static_cast<uint32_t>(Begin + Code.size())};
  return standsAlone(Line) ? Line : Span();
}

bool Editor::standsAlone(Span Declaration) const {
  const uint32_t Begin = beginsLine(Declaration.Begin)
                             ? aboveComments(Declaration.Begin)
                             : Declaration.Begin;
  StringRef Before = Text.take_front(Begin).rtrim();
  Before = Before.substr(lineStart(Before.size()))
               .split("//")
               .first.split("/*")
               .first.rtrim();
  return Declaration &&
         (Before.empty() || StringRef(";:{}").contains(Before.back()));
}

std::string Editor::layOut(const Lines &Code, StringRef Indent) const {
  const StringRef Level = Indent.substr(indentAt(Head.Offset).size());
  std::string Block;
  for (StringRef Line : Code) {
    Block += Line.empty() ? "" : Indent;
    while (Line.consume_front("\t"))
      Block += Level.empty() ? "  " : Level;
    Block += (Line + LineEnd).str();
  }
  return Block;
}

Edit Editor::insertAt(uint32_t Offset, std::string Inserted) const {
  return {{Head.File, Offset}, 0, std::move(Inserted)};
}

Edit Editor::insertBefore(Span Neighbour, const Lines &Code) const {
  if (!beginsLine(Neighbour.Begin))
    return insertAt(Neighbour.Begin, inOneLine(Code) + " ");
  return insertAt(aboveComments(Neighbour.Begin),
                  layOut(Code, indentAt(Neighbour.Begin)));
}

Edit Editor::insertAfter(Span Neighbour, const Lines &Code) const {
  const uint32_t Next = nextLineAfter(Neighbour.End);
  if (Next == 0)
    return insertAt(Neighbour.End, " " + inOneLine(Code));
  return insertAt(Next, layOut(Code, indentAt(Neighbour.Begin)));
}

Edit Editor::putUnder(StringRef Test, Span Guarded) const {
  const std::string Opening = ("if (" + Test + ")").str();
  if (!beginsLine(Guarded.Begin))
    return insertAt(Guarded.Begin, Opening + " ");
  const StringRef Indent = indentAt(Guarded.Begin);
  const StringRef Level = Indent.substr(indentAt(Head.Offset).size());
  return insertAt(
      Guarded.Begin,
      (Opening + LineEnd + Indent + (Level.empty() ? "  " : Level)).str());
}

Edit Editor::replace(Span Old, const Lines &Code) const {
  return {{Head.File, Old.Begin},
          Old.End - Old.Begin,
          beginsLine(Old.Begin)
              ? StringRef(layOut(Code, indentAt(Old.Begin))).trim().str()
              : inOneLine(Code)};
}

Edit Editor::addBraces(Span Body, const Lines &First) const {
  const StringRef Before = Text.take_front(Body.Begin).rtrim();
  if (!beginsLine(Body.Begin) || Before.back() != ')' ||
      Before.substr(lineStart(Before.size())).contains("//"))
    return {{Head.File, Body.Begin},
            Body.End - Body.Begin,
            ("{ " + inOneLine(First) + " " + textOf(Body) + " }").str()};
  const auto Begin = static_cast<uint32_t>(Before.size());
  const std::string Inner = (LineEnd + indentAt(Body.Begin)).str();
  const auto Keyword = static_cast<uint32_t>(Before.rfind("if"));
  return {{Head.File, Begin},
          Body.End - Begin,
          (" {" + Inner + llvm::join(First, Inner) + Inner + textOf(Body) +
           LineEnd + indentAt(Keyword) + "}")
              .str()};
}

Edit Editor::fillEmptyBody(const Lines &Code) const {
  const uint32_t Close = Extent.End - 1;
  if (!beginsLine(Close))
    return insertAt(Close, (Text[Close - 1] == ' ' ? "" : " ") +
                               inOneLine(Code) + " ");
  // The least indented statement or declaration shows how wide a level is.
  StringRef Level;
  for (const StringRef Line : llvm::split(Text, '\n')) {
    const StringRef Indent = indentAt(Line.begin() - Text.begin());
    if (Line.contains(';') && !opensWith(Line, "*") && !Indent.empty() &&
        (Level.empty() || Indent.size() < Level.size()))
      Level = Indent;
  }
  return insertAt(
      lineStart(Close),
      layOut(Code, (indentAt(Close) + (Level.empty() ? "  " : Level)).str()));
}

Fix Editor::move(Span Moved, Span Neighbour, bool After) const {
  const bool HasOwnLines = beginsLine(Moved.Begin) && nextLineAfter(Moved.End);
  uint32_t Target = 0;
  if (After)
    Target = nextLineAfter(Neighbour.End);
  else if (beginsLine(Neighbour.Begin))
    Target = aboveComments(Neighbour.Begin);
  if (HasOwnLines && Target != 0) {
    const Span Whole{aboveComments(Moved.Begin), nextLineAfter(Moved.End)};
    return {{{Head.File, Whole.Begin}, Whole.End - Whole.Begin, ""},
            insertAt(Target, textOf(Whole).str())};
  }
  const std::string Code = textOf(Moved).str();
  const uint32_t Gap = Text[Moved.End] == ' ' ? 1 : 0;
  return {{{Head.File, Moved.Begin}, Moved.End - Moved.Begin + Gap, ""},
          After ? insertAt(Neighbour.End, " " + Code)
                : insertAt(Neighbour.Begin, Code + " ")};
}

bool Editor::include(StringRef Header, Fix &Edits) const {
  const std::string Directive = ("#include <" + Header + ">").str();
  if (Header.empty())
    return true;
  // The only #if that may enclose the insertion is an include guard.
  uint32_t Insertion = 0;
  int Depth = 0;
  int Shallowest = 2;
  bool HasSystem = false;
  for (const StringRef Line : llvm::split(Text.take_front(Head.Offset), '\n')) {
    Depth += opensWith(Line, "#if") - opensWith(Line, "#endif");
    if (opensWith(Line, Directive))
      return true;
    // A file's own headers usually come first or last, so prefer the others.
    const bool IsSystem = opensWith(Line, "#include <");
    if ((IsSystem || (!HasSystem && opensWith(Line, "#include \""))) &&
        Depth <= Shallowest) {
      HasSystem |= IsSystem;
      Shallowest = Depth;
      Insertion = Line.end() + 1 - Text.begin();
    }
  }
  if (Insertion != 0 && Shallowest <= Depth)
    Edits.push_back(insertAt(Insertion, (Directive + LineEnd).str()));
  return Insertion != 0 && Shallowest <= Depth;
}

} // namespace lifecycle
