// The part of the summaries on which one resource's status depends.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// Whether \p Handle lies in an element of a container.
bool isOneOfMany(const AccessPath &Handle);

/// The assignments to each variable of a root.
class Bindings {
public:
  struct Binding {
    const Term *Computed;
    /// The innermost condition in its function that guards the assignment.
    const Term *Under;
    const Region *InFunction;
  };

  explicit Bindings(const RootModel &Model);
  llvm::ArrayRef<Binding> of(const void *Variable) const;

private:
  void collect(const Region &Code, const Region &Function, const Term *Under);

  llvm::DenseSet<const Region *> Seen;
  llvm::DenseMap<const void *, std::vector<Binding>> ByVariable;
};

/// The effects of a piece of code, in enough detail to continue a path after it
/// without knowing which branches it took.
struct CodeEffects {
  /// The guards that the code may change.
  llvm::SmallSetVector<const void *, 4> Changed;
  /// It acts on the handle, overwrites it, or destroys the root.
  bool AccessesHandle = false;
  /// It blocks, which gives other threads time to write.
  bool Sleeps = false;
  /// It may leave by a return, a break or a goto.
  bool Jumps = false;
  /// It may throw, or end the program.
  bool Unwinds = false;

  void add(const CodeEffects &Other);
};

class Slice {
public:
  Slice(const Resource &R, const Bindings &Bound,
        llvm::ArrayRef<const EntryPoint *> Methods);

  const AccessPath *handle() const { return R.Handle; }
  /// Whether \p Done can change the resource's status.
  bool isOnHandle(const Event &Done) const;
  bool actsOnHandle(const Region &Code);
  /// Whether \p Code may start the resource, not counting the callbacks that it
  /// registers.
  bool starts(const Region &Code);
  /// Whether \p Code acts on the handle, or changes a guard.
  bool matters(const Region &Code);
  /// Whether a path can leave \p Code without reaching its end.
  bool hasExit(const Region &Code);
  /// Whether no call of \p Function returns.
  bool neverReturns(const Region &Function);
  CodeEffects effectsOf(llvm::ArrayRef<Item> Code);
  CodeEffects effectsOf(const Region &Code);

  /// Whether \p Value is computed from the error code that a start returns.
  bool dependsOnStart(const Term &Value, unsigned Depth = 0) const;
  bool isGuard(const void *Variable) const { return Guards.contains(Variable); }
  llvm::ArrayRef<const AccessPath *> guardAccessPaths() const { return Cells; }

private:
  using Memo = llvm::DenseMap<const Region *, bool>;

  static bool anyItem(const Region &Code, Memo &Known,
                      llvm::function_ref<bool(const Item &)> Matches);
  CodeEffects effectsOf(const Event &Done) const;
  /// Whether \p Variable, which is \p Depth copies away, has a start's result.
  bool holdsErrorCode(const void *Variable, unsigned Depth) const;
  void addGuardsOfCalls(const Region &Code);
  void addGuardsOf(const Region &Code);
  void addGuard(const Term &Tested);

  const Resource &R;
  const Bindings &Bound;
  /// A function that exit() calls acts on the handle.
  bool ActsAtExit = false;
  llvm::DenseSet<const void *> Guards;
  std::vector<const AccessPath *> Cells;
  std::vector<const void *> Pending;
  llvm::DenseSet<const Region *> Entered;
  llvm::DenseSet<const Region *> Read;
  llvm::DenseMap<const Region *, CodeEffects> Effects;
  mutable llvm::DenseMap<std::pair<const void *, unsigned>, bool> CodeHolders;
  Memo Acts, Starts, Matters, Exits, Halts;
};

} // namespace lifecycle
