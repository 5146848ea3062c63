#include "report/Dump.h"
#include "llvm/Support/raw_ostream.h"

namespace lifecycle {

static std::string spell(Location At, SourceTexts &Texts) {
  return At ? (llvm::Twine(Texts.relative(At.File)) + ":" +
               llvm::Twine(Texts.locate(At).Line))
                  .str()
            : "";
}

static std::string spell(const Type *T) {
  if (!T)
    return "?";
  switch (T->Shape) {
  case Type::Scalar:
    return "scalar";
  case Type::Flag:
    return "flag";
  case Type::Pointer:
    return spell(T->argument(0)) + " *";
  case Type::Reference:
    return spell(T->argument(0)) + " &";
  case Type::Array:
    return spell(T->argument(0)) + "[]";
  case Type::Object:
    return T->Name.str();
  }
  llvm_unreachable("unknown shape");
}

static StringRef nameOf(Node::Form Kind) {
  static constexpr llvm::StringLiteral Names[] = {
      "Unknown",   "Constant", "This",      "Local",  "Global",    "Field",
      "Element",   "Pointee",  "Container", "Copy",   "Move",      "OneOf",
      "Compute",   "Compare",  "Not",       "And",    "Or",        "Reference",
      "Unparsed",  "Closure",  "Call",      "Invoke", "Construct", "Base",
      "Aggregate", "New",      "Delete",    "Let",    "Rebind",    "Init",
      "Assign",    "Modify",   "Block",     "If",     "Loop",      "Try",
      "Break",     "Continue", "Label",     "Goto",   "BreakCase", "Return",
      "Throw"};
  static_assert(std::size(Names) == Node::Throw + 1);
  return Names[Kind];
}

static void dumpNode(const Node &N, const Function &In, unsigned Depth,
                     llvm::raw_ostream &Out) {
  Out.indent(2 * Depth) << nameOf(N.Kind);
  if (N.Kind == Node::Local || N.Kind == Node::Let || N.Kind == Node::Rebind)
    Out << ' ' << In.Locals[N.Number].Name;
  else if (N.Target)
    Out << ' '
        << (N.Target->QualifiedName.empty() ? N.Target->Name
                                            : N.Target->QualifiedName);
  else if (!N.Name.empty())
    (Out << ' ').write_escaped(N.Name);
  else if (N.Kind == Node::Constant || N.Kind == Node::Compare ||
           N.Kind == Node::Label || N.Kind == Node::Goto ||
           N.Kind == Node::BreakCase)
    Out << ' ' << N.Number;
  if (N.ValueType)
    Out << " : " << spell(N.ValueType);
  Out << '\n';
  for (const Node &Child : N.Children)
    dumpNode(Child, In, Depth + 1, Out);
}

static void dumpClass(const Class &C, llvm::raw_ostream &Out) {
  for (const Type *Base : C.Bases)
    Out << "  base " << spell(Base) << '\n';
  for (const Field &Member : C.Fields)
    Out << "  field " << Member.Name << " : " << spell(Member.Declared) << '\n';
  for (const Method &M : C.Methods)
    Out << "  method " << M.Signature->Name << '\n';
}

void dumpFacts(const Program &Facts, FileFilter Wanted, SourceTexts &Texts,
               llvm::raw_ostream &Out) {
  for (const Class *C : Facts.classes()) {
    if (!Wanted(C->At.File))
      continue;
    Out << "class " << C->Self->Name << " (" << spell(C->At, Texts) << ")\n";
    dumpClass(*C, Out);
  }
  for (const Function *F : Facts.functions()) {
    if (!Wanted(F->At.File))
      continue;
    Out << (F->Kind == Function::Lambda ? "lambda" : "function ") << F->Name
        << " (" << spell(F->At, Texts) << ")\n";
    dumpNode(F->Body, *F, 1, Out);
  }
}

void dumpLedger(llvm::ArrayRef<ResultLine> Lines, FileFilter Wanted,
                SourceTexts &Texts, llvm::raw_ostream &Out) {
  for (const ResultLine &Line : Lines)
    if (Wanted(Line.At.File))
      Out << spell(Line.At, Texts) << '\t' << Line.Root << '\t' << Line.Resource
          << '\t' << Line.Obligation << '\t' << Line.Verdict << '\t'
          << Line.Detail << '\t' << spell(Line.Evidence, Texts) << '\n';
}

} // namespace lifecycle
