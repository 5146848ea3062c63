// The facts that one translation unit gives about the project's own code: plain
// data that outlives the AST and does not depend on the meaning of calls.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/StringSaver.h"
#include <compare>
#include <cstdint>
#include <deque>
#include <vector>

namespace lifecycle {

using llvm::StringRef;

struct Location {
  StringRef File;
  uint32_t Offset = 0;

  explicit operator bool() const { return !File.empty(); }
  bool operator==(const Location &) const = default;
  std::strong_ordering operator<=>(const Location &Other) const {
    const int ByFile = File.compare(Other.File);
    return ByFile != 0 ? ByFile <=> 0 : Offset <=> Other.Offset;
  }
};

/// Names a function, class or global across translation units.
struct Symbol {
  /// A hash of the USR; 0 for none.
  uint64_t Id = 0;
  /// Distinguishes symbols with the same Id. Empty for an incomplete class.
  StringRef DeclaredIn;
  bool Internal = false;

  explicit operator bool() const { return Id != 0; }
};

/// A null `Type *` stands for void or a type that is not known.
struct Type {
  /// A Flag is a bool or an enumeration.
  enum Form : uint8_t { Scalar, Flag, Object, Pointer, Reference, Array };
  Form Shape = Scalar;
  /// Qualified, without template arguments or inline namespaces.
  StringRef Name;
  /// Set for the project's own classes.
  Symbol Class;
  bool TriviallyDestructible = true;
  /// The pointee, the element, or a library template's leading type arguments.
  std::vector<const Type *> Arguments;
  /// The library classes among all direct and indirect bases.
  std::vector<StringRef> Bases;

  const Type *argument(size_t Index) const {
    return Index < Arguments.size() ? Arguments[Index] : nullptr;
  }
  bool isIndirect() const { return Shape == Pointer || Shape == Reference; }
};

/// The name that is used for the constructors of all classes.
inline constexpr llvm::StringLiteral ConstructorName = "constructor";

/// The name, in messages, of the unknown function that replaces unparsed code.
inline constexpr llvm::StringLiteral UnparsedName = "code that did not parse";

/// A function as its callers see it.
struct Callee {
  /// Unset in a template, for a method of a type that is not known yet.
  Symbol Target;
  StringRef Name;
  StringRef QualifiedName;
  /// The static type of the object that it is called on or constructs.
  const Type *Receiver = nullptr;
  const Type *Result = nullptr;
  const Type *FirstTemplateArgument = nullptr;
  /// Set for the project's free functions, which may act as a struct's methods.
  const Type *FirstParameter = nullptr;
  /// Bit N is set when the function may write through parameter N.
  uint32_t WritableParameters = 0;
  bool InLibrary = false;
  bool IsMethod = false;
  bool IsConst = false;
  /// Its result refers to something that the caller cannot change.
  bool ReturnsConst = false;
  bool IsVirtual = false;
  bool IsPure = false;
  /// A Qt-style signal: its generated body calls the connected slots.
  bool IsEmitter = false;
  bool IsNoReturn = false;
  /// For a global: each thread has its own.
  bool IsThreadLocal = false;
  /// For a global: it is a static member that only its class can name.
  bool IsPrivate = false;

  bool mayWriteThrough(size_t Parameter) const {
    return Parameter < 32 && (WritableParameters >> Parameter & 1U) != 0;
  }
};

enum class Comparison : uint8_t {
  Equal,
  NotEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual
};

enum class LoopForm : uint8_t {
  While,
  OverRange,
  DoWhile,
  /// `do { } while (0)`, which does not repeat.
  Once,
};

/// One step of a function body, with everything irrelevant to lifecycles gone.
struct Node {
  enum Form : uint8_t {
    Unknown,  ///< Evaluates its children and yields anything.
    Constant, ///< Number, or the string in Name.
    This,
    Local,     ///< Function::Locals[Number].
    Global,    ///< Target names it.
    Field,     ///< Member Name of the child, declared in the class Number.
    Element,   ///< Any element of the first child.
    Pointee,   ///< What the child points to.
    Container, ///< container_of: the struct Number levels around the child.
    Copy,      ///< A copy of the child.
    Move,      ///< The child, which is moved from.
    OneOf,     ///< Any of the children.
    Compute,   ///< Arithmetic on the children.
    Compare,   ///< Number is the Comparison of the two children.
    Not,
    And,
    Or,
    Reference, ///< The function Target.
    Unparsed,  ///< Code that did not parse, as the function of an Invoke.
    Closure,   ///< The lambda Target; children: this, then the captures.
    Call,      ///< Calls Target; children: the receiver, then the arguments.
    Invoke,    ///< Calls the first child with the others.
    Construct, ///< A new object, by Target or else by default initialisation.
    Base,      ///< As Construct, on this object.
    Aggregate, ///< A new object; each child is an Init of its member Name.
    New,       ///< The child, on the heap.
    Delete,
    Let,    ///< Declares Function::Locals[Number]; Target is its cleanup.
    Rebind, ///< Assigns to Function::Locals[Number].
    Init,   ///< Initialises the first child.
    Assign,
    Modify, ///< Changes the first child. Number is 1 for ++, and -1 for --.
    Block,
    If,   ///< Children: condition, then, else.
    Loop, ///< Children: condition, body. Number is the LoopForm.
    Try,  ///< Children: the body, then the handlers.
    Break,
    Continue,
    Label,     ///< Number identifies it within the function.
    Goto,      ///< To the label Number, which is 0 for a computed goto.
    BreakCase, ///< To the label Number, at the end of a switch.
    Return,
    Throw,
  };
  Form Kind = Unknown;
  /// The offset in the file of the function that contains the node.
  uint32_t Offset = 0;
  int64_t Number = 0;
  StringRef Name;
  const Type *ValueType = nullptr;
  const Callee *Target = nullptr;
  std::vector<Node> Children;
};

/// A range of offsets in a file. It is empty where the text cannot be edited.
struct Span {
  uint32_t Begin = 0;
  uint32_t End = 0;

  explicit operator bool() const { return End != 0; }
  bool contains(uint32_t Offset) const {
    return Begin <= Offset && Offset < End;
  }
};

/// A statement that is a direct child of a compound statement.
struct Statement {
  enum Form : uint8_t { Expression, Declaration, Jump, Control };
  Form Kind = Expression;
  /// It is at the top level of the function body.
  bool Outermost = false;
  /// It is, or contains, a return, a co_return or a goto.
  bool MayLeave = false;
  Span Text;
};

/// The source layout of a function, which fixes need.
struct Outline {
  /// Includes both braces. Empty in a template, whose instances share it.
  Span Body;
  /// In source order, with outer statements before those nested in them.
  std::vector<Statement> Statements;
  /// The members that a constructor's initialiser list names.
  std::vector<StringRef> Initialized;
};

struct Variable {
  StringRef Name;
  const Type *Declared = nullptr;
  bool Reassigned = false;
  /// It is incremented or decremented.
  bool Counts = false;
};

/// A function with a visible body. A destructor has only its written body. A
/// global's initialiser is represented as a function with the global's symbol.
struct Function {
  enum Form : uint8_t { Ordinary, Main, Lambda, Initializer, StaticLocal };
  Form Kind = Ordinary;
  Symbol Self;
  /// The function or global as its users see it; null if it cannot be named.
  const Callee *Signature = nullptr;
  StringRef Name;
  /// The class of this method, or of the method that contains this lambda.
  uint64_t Owner = 0;
  Location At;
  bool IsCoroutine = false;
  bool IsInC = false;
  /// Any other definition replaces it: it is a weak symbol, or it was read from
  /// the template pattern because this unit does not instantiate it.
  bool IsWeak = false;
  /// The captures, then the parameters, then the other variables.
  std::vector<Variable> Locals;
  uint32_t Captures = 0;
  uint32_t Parameters = 0;
  Node Body;
  Outline Written;
  /// A hash of all the fields above, which an archive stores so that no run has
  /// to walk the body for it. It is 0 unless the function was read from one.
  uint64_t StoredDigest = 0;
};

enum class Access : uint8_t { Public, Protected, Private };

struct Field {
  StringRef Name;
  const Type *Declared = nullptr;
  Location At;
  Access Visibility = Access::Public;
  bool HasInitializer = false;
  Span Text;
  /// Nothing else is declared between it and the member before.
  bool Adjoins = false;
};

struct Method {
  enum Form : uint8_t { Ordinary, Constructor, Destructor };
  Form Kind = Ordinary;
  const Callee *Signature = nullptr;
  Access Visibility = Access::Public;
  uint32_t RequiredArguments = 0;
  std::vector<const Type *> Parameters;
  /// Every method that it overrides, directly or not.
  std::vector<uint64_t> Overrides;
};

struct Class {
  const Type *Self = nullptr;
  Location At;
  std::vector<const Type *> Bases;
  std::vector<Field> Fields;
  /// The user-written methods, except for the copy and move operations.
  std::vector<Method> Methods;
  /// Runs the default member initialisers.
  Symbol DefaultInitializer;
  /// It has only data, as in C.
  bool IsPlain = false;
  /// Its destructor is deleted.
  bool Immortal = false;
  /// It can be neither copied nor moved.
  bool Pinned = false;
  /// The public method after which to add a destructor, if the class has none.
  Span BeforeDestructor;
};

inline const Symbol &symbolOf(const Function &F) { return F.Self; }
inline const Symbol &symbolOf(const Class &C) { return C.Self->Class; }
inline bool isWeak(const Function &F) { return F.IsWeak; }
inline bool isWeak(const Class &) { return false; }

/// A name in code that did not parse. Such code may do anything to that entity.
struct Mention {
  /// What the name can refer to, given where it stands.
  enum Form : uint8_t { MemberOrGlobal, Member, Global };

  Form Kind = MemberOrGlobal;
  StringRef Name;
  /// The class whose member it is; 0 if that is not known.
  uint64_t Class = 0;
  Location At;
};

/// The facts of one translation unit. It owns everything that they point to.
struct Unit {
  llvm::BumpPtrAllocator Arena;
  llvm::UniqueStringSaver Strings{Arena};
  std::deque<Type> Types;
  std::deque<Callee> Callees;
  std::deque<Function> Functions;
  std::deque<Class> Classes;
  /// Those of LibraryHints::VersionMacros that are defined.
  std::vector<StringRef> Macros;
  std::vector<Mention> Mentions;
};

/// Whether \p Root, or any node below it, \p Matches.
template <typename Predicate>
bool anyNode(const Node &Root, Predicate Matches) {
  llvm::SmallVector<const Node *, 64> Pending{&Root};
  while (!Pending.empty()) {
    const Node &Next = *Pending.pop_back_val();
    if (Matches(Next))
      return true;
    for (const Node &Child : Next.Children)
      Pending.push_back(&Child);
  }
  return false;
}

/// Calls \p Visit on \p Root and every node below it.
template <typename Visitor> void forEachNode(const Node &Root, Visitor Visit) {
  anyNode(Root, [&](const Node &N) {
    Visit(N);
    return false;
  });
}

} // namespace lifecycle
