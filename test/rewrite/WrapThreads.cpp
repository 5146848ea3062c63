// Puts threads behind a wrapper of the project's own, which only forwards.

#include "rewrite/Rewrite.h"
#include "rewrite/Source.h"

using namespace clang;

namespace lifecycle::test {

using Replacements = std::vector<std::pair<Span, std::vector<Edits::Piece>>>;

static std::string wrapperOf(StringRef Type) {
  if (Type == "pthread_t")
    return R"(struct own_pthread_t { pthread_t id; };
static inline int own_pthread_create(struct own_pthread_t *own, const pthread_attr_t *how,
                                     void *(*body)(void *), void *data) {
  return pthread_create(&own->id, how, body, data);
}
static inline int own_pthread_join(struct own_pthread_t *own, void **result) {
  return pthread_join(own->id, result);
}
static inline int own_pthread_detach(struct own_pthread_t *own) { return pthread_detach(own->id); }
)";
  const std::string Inner = "std::" + Type.str();
  return "class own_" + Type.str() + R"( {
public:
  template <typename... Arguments> void launch(Arguments &&...arguments) {
    inner_ = )" +
         Inner + R"((std::forward<Arguments>(arguments)...);
  }
  bool joinable() const { return inner_.joinable(); }
  std::thread::id get_id() const { return inner_.get_id(); }
  void join() { inner_.join(); }
  void detach() { inner_.detach(); }
)" +
         (Type == "jthread"
              ? "  bool request_stop() { return inner_.request_stop(); }\n"
              : "") +
         "private:\n  " + Inner + " inner_;\n};\n";
}

/// Returns false if the wrapper does not offer this use of a `std::thread`.
static bool forwardStandardUse(const Source &File, const Expr *Use,
                               Replacements &Into) {
  const Stmt *User = File.writtenParent(Use);
  if (const auto *Member = dyn_cast_or_null<MemberExpr>(User))
    return llvm::is_contained(ArrayRef<StringRef>({"joinable", "get_id", "join",
                                                   "detach", "request_stop"}),
                              plainName(Member->getMemberDecl()));
  const auto *Assignment = dyn_cast_or_null<CXXOperatorCallExpr>(User);
  if (!Assignment || Assignment->getOperator() != OO_Equal ||
      Assignment->getArg(0) != Use)
    return false;
  const auto Target = File.span(Use->getSourceRange());
  const auto Value = File.span(Assignment->getArg(1)->getSourceRange());
  if (!Target || !Value)
    return false;
  const auto [Type, Arguments] = File.text(*Value).split('(');
  if ((Type != "std::thread" && Type != "std::jthread") || Arguments == ")")
    return false;
  Into.push_back(
      {{Target->End, Value->Begin + static_cast<unsigned>(Type.size())},
       {".launch"}});
  return true;
}

/// The same for a `pthread_t`.
static bool forwardPosixUse(const Source &File, const Expr *Use,
                            Replacements &Into) {
  const Stmt *User = File.writtenParent(Use);
  const auto *Address = dyn_cast_or_null<UnaryOperator>(User);
  const auto *Call =
      dyn_cast_or_null<CallExpr>(Address ? File.writtenParent(Address) : User);
  if (!Call)
    return false;
  const StringRef Name = plainName(Call->getDirectCallee());
  const auto Callee = File.span(Call->getCallee()->getSourceRange());
  const auto Handle = File.span(Use->getSourceRange());
  if (!Callee || !Handle ||
      (Address ? Name != "pthread_create" ||
                     Call->getArg(0)->IgnoreImplicit() != Address
               : Name != "pthread_join" && Name != "pthread_detach"))
    return false;
  Into.push_back({*Callee, {"own_" + Name.str()}});
  if (!Address)
    Into.push_back({*Handle, {"&", *Handle}});
  return true;
}

/// A member or a variable that begins as no thread.
static bool isIdleHandle(const Source &File, const DeclaratorDecl *Handle) {
  const auto Whole = File.span(Handle->getSourceRange());
  const auto Name = File.span(Handle->getLocation());
  return isa<FieldDecl, VarDecl>(Handle) && !isa<ParmVarDecl>(Handle) &&
         !Handle->isTemplated() && !File.sharesItsType(Handle) && Whole &&
         Name &&
         (Whole->End == Name->End ||
          File.text({Name->End, Whole->End}) == "{}");
}

/// Nothing unless every use can go through the wrapper.
static std::optional<Replacements>
wrapHandle(const Source &File, const DeclaratorDecl *Handle, StringRef Type) {
  const auto Mentions = File.mentions(Handle);
  const auto Written =
      File.span(Handle->getTypeSourceInfo()->getTypeLoc().getSourceRange());
  if (!Mentions || !Written)
    return std::nullopt;
  const bool IsPosix = Type == "pthread_t";
  Replacements Found;
  Found.push_back(
      {*Written, {(IsPosix ? "struct own_" : "own_") + Type.str()}});
  for (const Source::Mention &Next : *Mentions) {
    if (Next.Token == File.span(Handle->getLocation()))
      continue;
    if (!Next.Use || !(IsPosix ? forwardPosixUse(File, Next.Use, Found)
                               : forwardStandardUse(File, Next.Use, Found)))
      return std::nullopt;
  }
  if (Mentions->size() == 1)
    return std::nullopt;
  return Found;
}

void wrapThreads(Draft &Work) {
  const Source &File = Work.File;
  std::vector<StringRef> Defined;
  for (const DeclaratorDecl *Handle : File.all<DeclaratorDecl>()) {
    const StringRef Type = typeName(Handle->getType());
    const TagDecl *Class = Handle->getType()->getAsTagDecl();
    const bool IsThread =
        Type == "pthread_t" || (Class && Class->isInStdNamespace() &&
                                (Type == "thread" || Type == "jthread"));
    if (!IsThread || !isIdleHandle(File, Handle))
      continue;
    const std::optional<Replacements> Found = wrapHandle(File, Handle, Type);
    if (!Found)
      continue;
    if (!llvm::is_contained(Defined, Type)) {
      Defined.push_back(Type);
      Work.Changes.declare(File.startOfOutermost(Handle), {wrapperOf(Type)});
    }
    for (const auto &[Old, New] : *Found)
      Work.Changes.replace(Old, New);
  }
}

} // namespace lifecycle::test
