#include "catalog/Reader.h"
#include "catalog/EffectNames.h"
#include "support/Failure.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLTraits.h"

using namespace lifecycle;

constexpr unsigned FormatVersion = 1;
constexpr unsigned DeepestNesting = 100;

LLVM_YAML_IS_SEQUENCE_VECTOR(CallFilter)
LLVM_YAML_IS_SEQUENCE_VECTOR(CallRule)
LLVM_YAML_IS_SEQUENCE_VECTOR(ResourceType)
LLVM_YAML_IS_SEQUENCE_VECTOR(Wrapper)

namespace llvm::yaml {

template <> struct ScalarBitSetTraits<Effect> {
  static void bitset(IO &Io, Effect &Set) {
    for (const auto &[Name, Effects] : EffectNames)
      Io.bitSetCase(Set, Name, Effects);
  }
};

template <> struct ScalarEnumerationTraits<Operation> {
  static void enumeration(IO &Io, Operation &Value) {
    Io.enumCase(Value, "same", Operation::Same);
    Io.enumCase(Value, "move", Operation::Move);
    Io.enumCase(Value, "element", Operation::Element);
    Io.enumCase(Value, "first", Operation::First);
    Io.enumCase(Value, "last", Operation::Last);
    Io.enumCase(Value, "reorder", Operation::Reorder);
    Io.enumCase(Value, "visit", Operation::Visit);
    Io.enumCase(Value, "read", Operation::Read);
    Io.enumCase(Value, "alive", Operation::Alive);
    Io.enumCase(Value, "assign", Operation::Assign);
    Io.enumCase(Value, "exchange", Operation::Exchange);
    Io.enumCase(Value, "compare-exchange", Operation::CompareExchange);
    Io.enumCase(Value, "swap", Operation::Swap);
    Io.enumCase(Value, "insert", Operation::Insert);
    Io.enumCase(Value, "emplace", Operation::Emplace);
    Io.enumCase(Value, "erase", Operation::Erase);
    Io.enumCase(Value, "create", Operation::Create);
    Io.enumCase(Value, "delete", Operation::Delete);
    Io.enumCase(Value, "bind", Operation::Bind);
    Io.enumCase(Value, "invoke", Operation::Invoke);
  }
};

template <> struct ScalarEnumerationTraits<ResourceKind> {
  static void enumeration(IO &Io, ResourceKind &Value) {
    Io.enumCase(Value, "thread", ResourceKind::Thread);
    Io.enumCase(Value, "task", ResourceKind::Task);
    Io.enumCase(Value, "pool", ResourceKind::Pool);
    Io.enumCase(Value, "timer", ResourceKind::Timer);
    Io.enumCase(Value, "consumer", ResourceKind::Consumer);
    Io.enumCase(Value, "server", ResourceKind::Server);
    Io.enumCase(Value, "client", ResourceKind::Client);
    Io.enumCase(Value, "loop", ResourceKind::Loop);
    Io.enumCase(Value, "loop-guard", ResourceKind::LoopGuard);
    Io.enumCase(Value, "condition", ResourceKind::Condition);
    Io.enumCase(Value, "mutex", ResourceKind::Mutex);
    Io.enumCase(Value, "descriptors", ResourceKind::Descriptors);
    Io.enumCase(Value, "signals", ResourceKind::Signals);
  }
};

template <> struct ScalarEnumerationTraits<RunsOn> {
  static void enumeration(IO &Io, RunsOn &Value) {
    Io.enumCase(Value, "loop", RunsOn::Loop);
    Io.enumCase(Value, "own-thread", RunsOn::OwnThread);
    Io.enumCase(Value, "unknown", RunsOn::Unknown);
  }
};

template <> struct ScalarEnumerationTraits<Wrapper::Form> {
  static void enumeration(IO &Io, Wrapper::Form &Value) {
    Io.enumCase(Value, "unique", Wrapper::Unique);
    Io.enumCase(Value, "shared", Wrapper::Shared);
    Io.enumCase(Value, "weak", Wrapper::Weak);
    Io.enumCase(Value, "optional", Wrapper::Optional);
    Io.enumCase(Value, "elements", Wrapper::Elements);
    Io.enumCase(Value, "view", Wrapper::View);
    Io.enumCase(Value, "cell", Wrapper::Cell);
    Io.enumCase(Value, "function", Wrapper::Function);
    Io.enumCase(Value, "lock", Wrapper::Lock);
  }
};

template <> struct ScalarTraits<Operand> {
  static StringRef input(StringRef Text, void *, Operand &Value) {
    if (Text.consume_front("implicit:")) {
      Value = {Operand::Implicit, 0, Text.str()};
      return {};
    }
    Value.Kind = StringSwitch<Operand::Form>(Text)
                     .Case("none", Operand::Nothing)
                     .Case("receiver", Operand::Receiver)
                     .Case("result", Operand::Result)
                     .Case("last", Operand::Last)
                     .Case("any", Operand::Any)
                     .Case("rest", Operand::Rest)
                     .Case("id", Operand::Id)
                     .Case("implicit", Operand::Implicit)
                     .Case("everything", Operand::Everything)
                     .StartsWith("arg", Operand::Argument)
                     .StartsWith("out", Operand::Out)
                     .Default(Operand::Unset);
    const bool Numbered =
        Value.Kind == Operand::Argument || Value.Kind == Operand::Out;
    if (!Value ||
        (Numbered && Text.drop_front(3).getAsInteger(10, Value.Index)))
      return "expected receiver, result, argN, outN, last, any, rest, id, "
             "implicit, everything or none";
    return {};
  }
  static void output(const Operand &, void *, raw_ostream &) {
    llvm_unreachable("catalogs are only read");
  }
  static QuotingType mustQuote(StringRef) { return QuotingType::None; }
};

template <> struct MappingTraits<CallFilter> {
  static void mapping(IO &Io, CallFilter &Filter) {
    Io.mapOptional("arguments", Filter.Arguments);
    Io.mapOptional("min-arguments", Filter.MinArguments);
    Io.mapOptional("argument", Filter.Argument);
    Io.mapOptional("field", Filter.Field);
    Io.mapOptional("equals", Filter.Equals);
    Io.mapOptional("differs", Filter.Differs);
    Io.mapOptional("below", Filter.Below);
    Io.mapOptional("above", Filter.Above);
    Io.mapOptional("has-bits", Filter.HasBits);
    Io.mapOptional("lacks-bits", Filter.LacksBits);
    Io.mapOptional("types", Filter.Types);
    Io.mapOptional("defined", Filter.Defined);
    Io.mapOptional("undefined", Filter.Undefined);
    Io.mapOptional("and", Filter.And);
  }
  static std::string validate(IO &, CallFilter &Filter) {
    const bool Tests = Filter.Equals >= 0 || Filter.Differs >= 0 ||
                       Filter.Below >= 0 || Filter.Above >= 0 ||
                       Filter.HasBits >= 0 || Filter.LacksBits >= 0 ||
                       !Filter.Types.empty();
    return Tests == static_cast<bool>(Filter.Argument)
               ? ""
               : "'argument' goes with 'equals', 'differs', 'below', 'above', "
                 "'has-bits', "
                 "'lacks-bits' or 'types'";
  }
};

template <> struct ScalarEnumerationTraits<FixText::Addition> {
  static void enumeration(IO &Io, FixText::Addition &Value) {
    Io.enumCase(Value, "call", FixText::AnotherCall);
    Io.enumCase(Value, "argument", FixText::AnotherArgument);
  }
};

template <> struct MappingTraits<FixText> {
  static void mapping(IO &Io, FixText &Fix) {
    Io.mapOptional("end", Fix.End);
    Io.mapOptional("wait", Fix.Wait);
    Io.mapOptional("wake", Fix.Wake);
    Io.mapOptional("lock", Fix.Lock);
    Io.mapOptional("unlock", Fix.Unlock);
    Io.mapOptional("if", Fix.Guard);
    Io.mapOptional("unset", Fix.Unset);
    Io.mapOptional("include", Fix.Include);
    Io.mapOptional("context", Fix.Context);
    Io.mapOptional("signal", Fix.Signal);
  }
  static std::string validate(IO &, FixText &Fix) {
    for (const std::string &Text :
         {Fix.End, Fix.Wait, Fix.Wake, Fix.Lock, Fix.Unlock, Fix.Guard})
      if (!Text.empty() && !is_contained(Text, '$'))
        return "the text of a fix names the handle as '$'";
    for (const StringRef Known : {"", "nullptr", "{}", "0", "-1"})
      if (Fix.Unset == Known)
        return "";
    return "'unset' is nullptr, '{}', 0 or -1";
  }
};

template <> struct MappingTraits<CallRule> {
  static void mapping(IO &Io, CallRule &Rule) {
    Io.mapOptional("names", Rule.Calls);
    Io.mapOptional("does", Rule.Does);
    Io.mapOptional("means", Rule.Means);
    Io.mapOptional("handle", Rule.Handle);
    Io.mapOptional("source", Rule.Source);
    Io.mapOptional("callback", Rule.Callback);
    Io.mapOptional("passes", Rule.Passes);
    Io.mapOptional("signal", Rule.Signal);
    Io.mapOptional("until", Rule.Until);
    Io.mapOptional("entry", Rule.Entry);
    Io.mapOptional("emits", Rule.Emits);
    Io.mapOptional("field", Rule.Field);
    Io.mapOptional("when", Rule.When);
    Io.mapOptional("appends", Rule.Appends);
    Io.mapOptional("open-on-failure", Rule.OpenOnFailure);
    Io.mapOptional("identifies", Rule.Identifies);
    Io.mapOptional("accessor", Rule.Accessor);
    Io.mapOptional("unowned", Rule.Unowned);
    Io.mapOptional("inherited", Rule.Inherited);
    Io.mapOptional("fix", Rule.Fix);
    Io.mapOptional("words", Rule.Words);
    Io.mapOptional("beside", Rule.Beside);
    Io.mapOptional("receiver-named", Rule.ReceiverNamed);
    Io.mapOptional("strict-only", Rule.StrictOnly);
    Io.mapOptional("even-if-visible", Rule.EvenIfVisible);
  }
  static std::string validate(IO &, CallRule &Rule) {
    if (Rule.Calls.empty() == Rule.Words.empty())
      return "a call needs either 'names' or 'words'";
    if (Rule.Does == Effect::None && Rule.Means == Operation::None)
      return "a call needs 'does' or 'means'";
    return "";
  }
};

static std::string checkMethodNames(const std::vector<CallRule> &Rules,
                                    const Names &Types) {
  for (const CallRule &Rule : Rules)
    for (const std::string &Name : Rule.Calls)
      if (Name.empty() || (Name.front() == '.' && Types.empty()))
        return "'" + Name + "' is no function, nor a method of any 'types'";
  return "";
}

template <> struct MappingTraits<ResourceType> {
  static void mapping(IO &Io, ResourceType &Resource) {
    Io.mapRequired("name", Resource.Name);
    Io.mapRequired("kind", Resource.Kind);
    Io.mapOptional("runs-on", Resource.Runs);
    Io.mapOptional("recurs", Resource.Recurs);
    Io.mapOptional("needs-close", Resource.NeedsClose);
    Io.mapOptional("joins-once", Resource.JoinsOnce);
    Io.mapOptional("types", Resource.Types);
    Io.mapOptional("destructor", Resource.Destructor);
    Io.mapOptional("ends-after", Resource.EndsAfter);
    Io.mapOptional("tracked-by", Resource.TrackedBy);
    Io.mapOptional("serves", Resource.Serves);
    Io.mapOptional("fix", Resource.Fix);
    Io.mapOptional("calls", Resource.Calls);
  }
  static std::string validate(IO &, ResourceType &Resource) {
    const auto Returns = [](const CallRule &Rule) {
      return Rule.Handle.Kind == Operand::Result;
    };
    if (Resource.Destructor != Effect::None && Resource.Types.empty() &&
        none_of(Resource.Calls, Returns))
      return "'destructor' needs 'types', or a call whose handle is its result";
    return checkMethodNames(Resource.Calls, Resource.Types);
  }
};

template <> struct MappingTraits<Wrapper> {
  static void mapping(IO &Io, Wrapper &Entry) {
    Io.mapRequired("holds", Entry.Holds);
    Io.mapRequired("types", Entry.Types);
    Io.mapOptional("content", Entry.Content);
    Io.mapOptional("fields", Entry.Fields);
    Io.mapOptional("sequences", Entry.Sequences);
    Io.mapOptional("calls", Entry.Calls);
  }
  static std::string validate(IO &, Wrapper &Entry) {
    return checkMethodNames(Entry.Calls, Entry.Types);
  }
};

template <> struct MappingTraits<MethodWords> {
  static void mapping(IO &Io, MethodWords &Words) {
    Io.mapOptional("bootstrap", Words.Bootstrap);
    Io.mapOptional("shutdown", Words.Shutdown);
    Io.mapOptional("also-ends", Words.AlsoEnds);
    Io.mapOptional("waits", Words.Waits);
    Io.mapOptional("lead", Words.Lead);
    Io.mapOptional("hooks", Words.Hooks);
    Io.mapOptional("may-hook", Words.MayHook);
    Io.mapOptional("starts", Words.Starts);
    Io.mapOptional("stops", Words.Stops);
    Io.mapOptional("makes", Words.Makes);
    Io.mapOptional("frees", Words.Frees);
    Io.mapOptional("removes", Words.Removes);
    Io.mapOptional("restarts", Words.Restarts);
    Io.mapOptional("start-phases", Words.StartPhases);
    Io.mapOptional("stop-phases", Words.StopPhases);
  }
};

template <> struct MappingTraits<Library> {
  static void mapping(IO &Io, Library &File) {
    Io.mapRequired("version", File.Version);
    if (File.Version != 0 && File.Version != FormatVersion)
      Io.setError("this release reads catalog version " + Twine(FormatVersion) +
                  ", not " + Twine(File.Version));
    Io.mapOptional("library", File.Name);
    Io.mapOptional("headers", File.Headers);
    Io.mapOptional("packages", File.Packages);
    Io.mapOptional("namespaces", File.Namespaces);
    Io.mapOptional("prefixes", File.Prefixes);
    Io.mapOptional("gcc-only-macros", File.GccOnlyMacros);
    Io.mapOptional("resources", File.Resources);
    Io.mapOptional("wrappers", File.Wrappers);
    Io.mapOptional("calls", File.Calls);
    Io.mapOptional("methods", File.Methods);
    Io.mapOptional("signal-unsafe", File.SignalUnsafe);
    Io.mapOptional("signal-unsafe-if-strict", File.SignalUnsafeIfStrict);
  }
  static std::string validate(IO &, Library &File) {
    for (const CallRule &Rule : File.Calls)
      if (hasAny(Rule.Does, Effect::Start))
        return "a call that does 'start' belongs under a resource";
    return checkMethodNames(File.Calls, {});
  }
};

} // namespace llvm::yaml

/// Finds the first node under \p Top that is an alias or is nested too deeply.
static llvm::yaml::Node *findUnreadable(llvm::yaml::Node *Top, unsigned Depth) {
  using namespace llvm::yaml;
  if (!Top || Depth > DeepestNesting || llvm::isa<AliasNode>(Top))
    return Top;
  if (auto *List = llvm::dyn_cast<SequenceNode>(Top))
    for (auto &Item : *List)
      if (auto *Found = findUnreadable(&Item, Depth + 1))
        return Found;
  if (auto *Map = llvm::dyn_cast<MappingNode>(Top))
    for (KeyValueNode &Pair : *Map) {
      if (auto *Found = findUnreadable(Pair.getKey(), Depth + 1))
        return Found;
      if (auto *Found = findUnreadable(Pair.getValue(), Depth + 1))
        return Found;
    }
  return nullptr;
}

/// An alias node has no source range, but its name points into the buffer.
static void refuseAlias(llvm::StringRef Name, llvm::SourceMgr &Sources) {
  Sources.PrintMessage(
      llvm::SMLoc::getFromPointer(Name.data()), llvm::SourceMgr::DK_Error,
      "a catalog cannot use YAML aliases; write out the value of '*" + Name +
          "'");
}

/// Rejects deep nesting and aliases before yaml::Input sees them, because it
/// recurses without limit and reports an alias as an "unknown node kind".
static void checkSyntax(llvm::MemoryBufferRef Yaml, llvm::SourceMgr &Sources) {
  llvm::yaml::Stream Documents(Yaml, Sources);
  for (llvm::yaml::Document &Next : Documents) {
    llvm::yaml::Node *Found = findUnreadable(Next.getRoot(), 0);
    if (auto *Alias = llvm::dyn_cast_or_null<llvm::yaml::AliasNode>(Found))
      return refuseAlias(Alias->getName(), Sources);
    if (Found)
      return Documents.printError(Found, "it is nested too deeply");
    if (Documents.failed())
      return;
  }
}

llvm::Expected<Library> lifecycle::readLibrary(llvm::MemoryBufferRef Yaml) {
  std::string FirstError;
  const auto KeepFirst = [](const llvm::SMDiagnostic &Problem, void *Into) {
    auto &Text = *static_cast<std::string *>(Into);
    if (Text.empty())
      Text = (Problem.getFilename() + ":" + llvm::Twine(Problem.getLineNo()) +
              ":" + llvm::Twine(Problem.getColumnNo() + 1) + ": " +
              Problem.getMessage())
                 .str();
  };
  llvm::SourceMgr Sources;
  Sources.setDiagHandler(KeepFirst, &FirstError);
  checkSyntax(Yaml, Sources);
  if (!FirstError.empty())
    return failure(FirstError);
  Library File;
  llvm::yaml::Input Input(Yaml, nullptr, KeepFirst, &FirstError);
  Input >> File;
  const std::string Start = Yaml.getBufferIdentifier().str() + ":1:1: ";
  if (FirstError.empty() && File.Version != FormatVersion)
    FirstError = Start + "missing required key 'version'";
  if (FirstError.empty() && Input.nextDocument())
    FirstError = Start + "a catalog holds one YAML document";
  if (!FirstError.empty())
    return failure(FirstError);
  return File;
}
