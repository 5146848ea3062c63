#include "unit/FactBuilder.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle::test {

static Node make(Node::Form Kind, Nodes Children = {}, int64_t Number = 0) {
  Node New;
  New.Kind = Kind;
  New.Number = Number;
  New.Children = std::move(Children);
  return New;
}

Node self() { return make(Node::This); }
Node constant(int64_t Number) { return make(Node::Constant, {}, Number); }
Node parameter(unsigned Index) { return make(Node::Local, {}, Index); }

Node memberOf(Node Object, Node Member) {
  Member.Children = {std::move(Object)};
  return Member;
}

Node assign(Node To, Node From) {
  return make(Node::Assign, {std::move(To), std::move(From)});
}

Node ifElse(Node Test, Nodes Then, Nodes Else) {
  return make(Node::If, {std::move(Test), make(Node::Block, std::move(Then)),
                         make(Node::Block, std::move(Else))});
}

Node whileLoop(Node Test, Nodes Body) {
  return make(Node::Loop,
              {std::move(Test), make(Node::Block, std::move(Body))});
}

Node returns(Node Result) { return make(Node::Return, {std::move(Result)}); }

Node call(const Callee *Target, Nodes Arguments) {
  return callOn(make(Node::Unknown), Target, std::move(Arguments));
}

Node callOn(Node Object, const Callee *Target, Nodes Arguments) {
  Arguments.insert(Arguments.begin(), std::move(Object));
  Node New = make(Node::Call, std::move(Arguments));
  New.Target = Target;
  New.ValueType = Target->Result;
  return New;
}

Node invoke(Node Callback) { return make(Node::Invoke, {std::move(Callback)}); }

FactBuilder::FactBuilder(StringRef File) : File(Facts->Strings.save(File)) {}

Type &FactBuilder::newType(Type::Form Shape, TypeList Arguments) {
  Type &New = Facts->Types.emplace_back();
  New.Shape = Shape;
  New.Arguments = std::move(Arguments);
  New.TriviallyDestructible = Shape != Type::Object;
  return New;
}

const Type *FactBuilder::flag() { return &newType(Type::Flag); }

const Type *FactBuilder::pointerTo(const Type *Pointee) {
  return &newType(Type::Pointer, {Pointee});
}

const Type *FactBuilder::referenceTo(const Type *Referent) {
  return &newType(Type::Reference, {Referent});
}

const Type *FactBuilder::libraryType(StringRef Name, TypeList Arguments) {
  Type &New = newType(Type::Object, std::move(Arguments));
  New.Name = Facts->Strings.save(Name);
  return &New;
}

Symbol FactBuilder::symbolFor(StringRef QualifiedName) const {
  // DenseMap reserves the largest keys.
  return {llvm::xxHash64(QualifiedName) >> 2U, File};
}

Class &FactBuilder::addClass(StringRef Name) {
  Type &Self = newType(Type::Object);
  Self.Name = Facts->Strings.save(Name);
  Self.Class = symbolFor(Name);
  Class &New = Facts->Classes.emplace_back();
  New.Self = &Self;
  New.At = nextLocation();
  return New;
}

Node FactBuilder::addField(Class &To, StringRef Name, const Type *Declared,
                           Access Visibility) {
  Field &New = To.Fields.emplace_back();
  New.Name = Facts->Strings.save(Name);
  New.Declared = Declared;
  New.At = nextLocation();
  New.Visibility = Visibility;
  Node Named =
      make(Node::Field, {self()}, static_cast<int64_t>(To.Self->Class.Id));
  Named.Name = New.Name;
  Named.ValueType = Declared;
  return Named;
}

Callee &FactBuilder::newCallee(const Type *Receiver, StringRef Name) {
  Callee &New = Facts->Callees.emplace_back();
  New.Name = Facts->Strings.save(Name);
  New.QualifiedName =
      Receiver ? Facts->Strings.save(Receiver->Name + "::" + Name) : New.Name;
  New.Receiver = Receiver;
  New.IsMethod = Receiver != nullptr;
  return New;
}

Callee *FactBuilder::declare(const Type *Receiver, StringRef Name,
                             TypeList Parameters) {
  Callee &New = newCallee(Receiver, Name);
  New.Target = symbolFor(New.QualifiedName);
  for (size_t I = 0; I < Parameters.size(); ++I)
    New.WritableParameters |= Parameters[I]->isIndirect() ? 1U << I : 0;
  ParametersOf[&New] = std::move(Parameters);
  return &New;
}

Callee *FactBuilder::declareFunction(StringRef Name, TypeList Parameters) {
  return declare(nullptr, Name, std::move(Parameters));
}

Callee *FactBuilder::declareMethod(Class &Of, StringRef Name,
                                   TypeList Parameters, Access Visibility) {
  Method &New = Of.Methods.emplace_back();
  Callee *Signature = declare(Of.Self, Name, Parameters);
  New.Kind = Name.front() == '~' ? Method::Destructor : Method::Ordinary;
  New.Signature = Signature;
  New.Visibility = Visibility;
  New.RequiredArguments = Parameters.size();
  New.Parameters = std::move(Parameters);
  return Signature;
}

/// The analysis tells calls apart by where they stand.
void FactBuilder::locate(Node &Root) {
  Root.Offset = nextLocation().Offset;
  for (Node &Child : Root.Children)
    locate(Child);
}

Function &FactBuilder::define(const Callee *Declared, Nodes Body) {
  Function &New = Facts->Functions.emplace_back();
  New.Self = Declared->Target;
  New.Name = Declared->Name;
  New.Owner = Declared->Receiver ? Declared->Receiver->Class.Id : 0;
  New.At = nextLocation();
  for (const Type *Parameter : ParametersOf[Declared])
    New.Locals.push_back({"", Parameter});
  New.Parameters = New.Locals.size();
  New.Body = make(Node::Block, std::move(Body));
  locate(New.Body);
  return New;
}

const Callee *FactBuilder::addFunction(StringRef Name, TypeList Parameters,
                                       Nodes Body) {
  const Callee *New = declareFunction(Name, std::move(Parameters));
  define(New, std::move(Body));
  return New;
}

const Callee *FactBuilder::addMethod(Class &Of, StringRef Name, Nodes Body) {
  const Callee *New = declareMethod(Of, Name);
  define(New, std::move(Body));
  return New;
}

Node FactBuilder::libraryCall(StringRef Name, Nodes Arguments) {
  Callee &Target = newCallee(nullptr, Name);
  Target.InLibrary = true;
  return call(&Target, std::move(Arguments));
}

Node FactBuilder::libraryCallOn(Node Object, StringRef Name, Nodes Arguments) {
  Callee &Target = newCallee(Object.ValueType, Name);
  Target.InLibrary = true;
  return callOn(std::move(Object), &Target, std::move(Arguments));
}

Node FactBuilder::startThread(const Class &In, Node Handle, Nodes Body) {
  Callee &Lambda = newCallee(nullptr, "");
  Lambda.Target = symbolFor("lambda " + std::to_string(nextLocation().Offset));
  Function &Defined = define(&Lambda, std::move(Body));
  Defined.Kind = Function::Lambda;
  Defined.Owner = In.Self->Class.Id;
  Node Closure = make(Node::Closure, {self()});
  Closure.Target = &Lambda;

  Callee &Constructor = newCallee(Handle.ValueType, ConstructorName);
  Constructor.InLibrary = true;
  Node Thread = make(Node::Construct, {std::move(Closure)});
  Thread.Target = &Constructor;
  Thread.ValueType = Handle.ValueType;
  return assign(std::move(Handle), std::move(Thread));
}

} // namespace lifecycle::test
