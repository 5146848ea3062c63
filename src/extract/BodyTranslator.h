// Turns the statements and expressions of one function into nodes.
#pragma once

#include "extract/RangeLoop.h"
#include "extract/UnparsedCode.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace lifecycle {

class BodyTranslator {
public:
  BodyTranslator(SymbolTable &Table, Function &Out) : Table(Table), Out(Out) {}

  void translateFunction(const clang::FunctionDecl &Definition);
  void translateDefaultInitializer(const clang::CXXRecordDecl &Record);
  void translateGlobal(const clang::VarDecl &Definition);

private:
  // Statements.cpp
  Node statement(const clang::Stmt *S);
  Node declaration(const clang::VarDecl &Variable);
  Node block(const clang::CompoundStmt &S);
  Node ifStatement(const clang::IfStmt &S);
  Node switchStatement(const clang::SwitchStmt &S);
  Node caseTest(const clang::SwitchStmt &S, const clang::SwitchCase &Label,
                const Node &Selector);
  Node rangeLoop(const RangeLoop &Parts);
  Node jump(const clang::Stmt &S);
  int64_t labelNumber(const void *Target);
  Node loop(const clang::Stmt &S, LoopForm Form, Node Condition,
            const clang::Stmt *Body, const clang::Expr *Step = nullptr);
  Node initializer(const clang::CXXCtorInitializer &Init);
  Node initializeField(const clang::FieldDecl &Member, Node Value);
  Node closure(const clang::LambdaExpr &E);
  int64_t declare(const clang::ValueDecl *Variable);

  // Expressions.cpp
  Node expression(const clang::Expr *E);
  Node initialValue(const clang::Expr *E, clang::QualType Of);
  Node untyped(const clang::Expr &E);
  Node reference(const clang::ValueDecl &D);
  Node variable(const clang::VarDecl &D);
  Node field(Node Object, const clang::FieldDecl &Member);
  Node unary(const clang::UnaryOperator &E);
  Node binary(const clang::BinaryOperator &E);
  static Node comparison(clang::BinaryOperatorKind Operator, Node Operands);
  Node assignment(Node::Form Kind, const clang::Expr &To,
                  const clang::Expr *From);
  Node step(const clang::Expr &Counter, bool Increments);
  Node list(const clang::InitListExpr &E);

  // CIdioms.cpp
  /// Whether \p E is more than its operand, if it is a cast.
  static bool isIdiom(const clang::Expr &E);
  Node idiom(const clang::CastExpr &E);
  Node atomicOperation(const clang::AtomicExpr &E);
  Node statementExpression(const clang::StmtExpr &E);
  /// Whether \p E calls one of the older atomic built-ins, `__sync_*`.
  static bool isSyncOperation(const clang::CallExpr &E);
  Node syncOperation(const clang::CallExpr &E);

  // Unparsed.cpp
  bool isBroken(const clang::Stmt &S) const {
    return Table.Unparsed && Table.Unparsed->isBroken(S);
  }
  Node brokenStatement(const clang::Stmt &S);
  /// Adds what the parser dropped between the two locations to \p Block.
  void addDropped(clang::SourceLocation After, clang::SourceLocation Before,
                  Node &Block);
  Node unparsed(llvm::ArrayRef<unsigned> Positions);
  void addNamed(const clang::IdentifierInfo &Name, Node &Call);

  // Calls.cpp
  Node construction(const clang::CXXConstructExpr &E);
  Node call(const clang::CallExpr &E);
  Node operatorCall(const clang::CXXOperatorCallExpr &E);
  Node directCall(const clang::FunctionDecl &Target, const clang::Expr *Object,
                  llvm::ArrayRef<const clang::Expr *> Arguments);
  Node dependentCall(const clang::CallExpr &E);
  Node withOperands(Node Parent, llvm::ArrayRef<const clang::Expr *> Operands);

  template <typename... Nodes>
  static Node make(Node::Form Kind, Nodes &&...Children) {
    Node New;
    New.Kind = Kind;
    New.Children.reserve(sizeof...(Children));
    (New.Children.push_back(std::forward<Nodes>(Children)), ...);
    return New;
  }
  static Node constant(int64_t Number);
  Node at(clang::SourceLocation Where, Node N);

  SymbolTable &Table;
  Function &Out;
  /// Where the names of unparsed code are looked up.
  const clang::DeclContext *Scope = nullptr;
  llvm::DenseMap<const clang::ValueDecl *, int64_t> Locals;
  uint64_t Lambdas = 0;
  llvm::DenseMap<const void *, int64_t> Labels;
  /// The switch that a `break` here would leave; null if it would leave a loop.
  const clang::SwitchStmt *InSwitch = nullptr;
};

} // namespace lifecycle
