// Writes by hand the facts that the extractor would read from a file.
#pragma once

#include "facts/Facts.h"
#include <map>
#include <memory>

namespace lifecycle::test {

using Nodes = std::vector<Node>;
using TypeList = std::vector<const Type *>;

Node self();
Node constant(int64_t Number);
Node parameter(unsigned Index);
/// \p Member, as addField gave it, of \p Object in place of this.
Node memberOf(Node Object, Node Member);
Node assign(Node To, Node From);
Node ifElse(Node Test, Nodes Then, Nodes Else = {});
Node whileLoop(Node Test, Nodes Body = {});
Node returns(Node Result);
Node call(const Callee *Target, Nodes Arguments = {});
Node callOn(Node Object, const Callee *Target, Nodes Arguments = {});
Node invoke(Node Callback);

/// Symbols go by their qualified names, so two builders' units link.
class FactBuilder {
public:
  explicit FactBuilder(StringRef File = "/project/service.cpp");

  const Type *flag();
  const Type *pointerTo(const Type *Pointee);
  const Type *referenceTo(const Type *Referent);
  const Type *libraryType(StringRef Name, TypeList Arguments = {});

  Class &addClass(StringRef Name);
  /// Returns the expression `this->Name`.
  Node addField(Class &To, StringRef Name, const Type *Declared,
                Access Visibility = Access::Private);

  /// These have no body until define gives them one.
  Callee *declareFunction(StringRef Name, TypeList Parameters = {});
  Callee *declareMethod(Class &Of, StringRef Name, TypeList Parameters = {},
                        Access Visibility = Access::Public);
  Function &define(const Callee *Declared, Nodes Body);
  const Callee *addFunction(StringRef Name, TypeList Parameters, Nodes Body);
  const Callee *addMethod(Class &Of, StringRef Name, Nodes Body);

  /// `Name(Arguments)`, for a function of a library.
  Node libraryCall(StringRef Name, Nodes Arguments);
  /// `Object.Name(Arguments)`, for an object of a library.
  Node libraryCallOn(Node Object, StringRef Name, Nodes Arguments = {});
  /// `Handle = std::thread([this] { Body })`, in a method of \p In.
  Node startThread(const Class &In, Node Handle, Nodes Body);

  std::unique_ptr<Unit> finish() { return std::move(Facts); }

private:
  Type &newType(Type::Form Shape, TypeList Arguments = {});
  Callee &newCallee(const Type *Receiver, StringRef Name);
  Callee *declare(const Type *Receiver, StringRef Name, TypeList Parameters);
  Symbol symbolFor(StringRef QualifiedName) const;
  Location nextLocation() { return {File, ++LastOffset}; }
  void locate(Node &Root);

  std::unique_ptr<Unit> Facts = std::make_unique<Unit>();
  StringRef File;
  uint32_t LastOffset = 0;
  std::map<const Callee *, TypeList> ParametersOf;
};

} // namespace lifecycle::test
