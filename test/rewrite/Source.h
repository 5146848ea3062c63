// What the rewrites ask about a parsed file.
#pragma once

#include "rewrite/Edits.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Frontend/ASTUnit.h"
#include <map>
#include <optional>

namespace lifecycle::test {

/// \p Root and all below it, the bodies of lambdas included, parents first.
std::vector<const clang::Stmt *> descendants(const clang::Stmt *Root);

/// Empty for operators, constructors and the like, and for null.
llvm::StringRef plainName(const clang::NamedDecl *Named);

/// The last name of \p Type as it is written: `thread`, `pthread_t`.
llvm::StringRef typeName(clang::QualType Type);

class Source {
public:
  /// A token that declares or refers to something.
  struct Mention {
    Span Token;
    const clang::NamedDecl *Named;
    /// Null in a declaration and in a constructor's list of initializers.
    const clang::Expr *Use;
  };

  explicit Source(std::unique_ptr<clang::ASTUnit> Parsed);

  llvm::StringRef text() const;
  llvm::StringRef text(Span Part) const {
    return text().slice(Part.Begin, Part.End);
  }
  const clang::ASTContext &context() const { return Unit->getASTContext(); }
  bool isCxx() const { return context().getLangOpts().CPlusPlus; }
  bool owns(const clang::Decl *Declared) const;

  /// The declarations or statements of one kind that the file spells out.
  template <typename Node> std::vector<const Node *> all() const {
    std::vector<const Node *> Found;
    const auto Take = [&](const auto &Nodes) {
      for (const auto *Next : Nodes)
        if (const auto *Wanted = llvm::dyn_cast<Node>(Next))
          Found.push_back(Wanted);
    };
    if constexpr (std::is_base_of_v<clang::Decl, Node>)
      Take(Declarations);
    else
      Take(Statements);
    return Found;
  }
  const clang::Stmt *parent(const clang::Stmt *Child) const {
    return Parents.lookup(Child);
  }
  /// The nearest parent that is not an implicit node or parentheses.
  const clang::Stmt *writtenParent(const clang::Stmt *Child) const;

  /// Nothing for a part of a macro's body.
  std::optional<Span> span(clang::SourceRange Range) const;
  /// With the semicolon that follows.
  std::optional<Span> spanToSemicolon(clang::SourceRange Range) const;
  /// Where the declaration at file scope begins that holds \p Declared.
  unsigned startOfOutermost(const clang::Decl *Declared) const;
  /// Where the first declaration begins, after the includes.
  unsigned startOfCode() const {
    return startOfOutermost(Declarations.front());
  }
  /// Whether the declaration also declares something else, as `int a, b` does.
  bool sharesItsType(const clang::DeclaratorDecl *Declared) const;

  /// Nothing if a token of that name is not resolved, as in a template or a
  /// macro, so that the list may lack one.
  std::optional<std::vector<Mention>>
  mentions(const clang::NamedDecl *Named) const;

private:
  void add(const clang::Decl *Declared);
  void add(const clang::Stmt *Statement, const clang::Stmt *Parent);
  void addMention(clang::SourceLocation Where, const clang::NamedDecl *Named,
                  const clang::Expr *Use);

  std::unique_ptr<clang::ASTUnit> Unit;
  std::vector<const clang::Decl *> Declarations;
  std::vector<const clang::Stmt *> Statements;
  llvm::DenseMap<const clang::Stmt *, const clang::Stmt *> Parents;
  std::map<unsigned, Mention> MentionAt;
  std::map<llvm::StringRef, std::vector<unsigned>> TokensByName;
};

} // namespace lifecycle::test
