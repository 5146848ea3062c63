#include "facts/Archive.h"
#include "facts/Fields.h"
#include "support/Bytes.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"

namespace lifecycle {
namespace {

class Writer {
public:
  explicit Writer(const Unit &Facts) : Facts(Facts) {}

  template <typename... Items> void operator()(const Items &...All) {
    (put(All), ...);
  }

  std::string write(StringMapper Map) {
    list(Facts.Types);
    list(Facts.Callees);
    for (const Type &T : Facts.Types)
      put(T);
    for (const Callee &C : Facts.Callees)
      put(C);
    definitions(Facts.Functions);
    definitions(Facts.Classes);
    (*this)(Facts.Macros, Facts.Mentions);

    ByteWriter Whole;
    Whole.number(Strings.size());
    for (const auto &Entry : Strings)
      Whole.text(Map(Entry.first));
    return Whole.Bytes + Out.Bytes;
  }

private:
  template <typename T> void list(const std::deque<T> &Table) {
    Out.number(Table.size());
    uint64_t Index = 0;
    for (const T &Entry : Table)
      Indices[&Entry] = ++Index;
  }

  /// Writes each definition's length, so that a reader can skip duplicates.
  template <typename T> void definitions(const std::deque<T> &All) {
    Out.number(All.size());
    for (const T &Definition : All) {
      (*this)(symbolOf(Definition), Definition.At, isWeak(Definition));
      ByteWriter Outer = std::exchange(Out, {});
      put(Definition);
      Outer.text(Out.Bytes);
      Out = std::move(Outer);
    }
  }

  void put(StringRef Text) {
    Out.number(Strings.insert({Text, Strings.size()}).first->second);
  }
  template <typename T> void put(const std::vector<T> &List) {
    Out.number(List.size());
    for (const T &Entry : List)
      put(Entry);
  }
  template <typename T> void put(const T &Item) {
    if constexpr (std::is_pointer_v<T>)
      Out.number(Indices.lookup(Item));
    else if constexpr (std::is_scalar_v<T>)
      Out.number(static_cast<uint64_t>(Item));
    else
      fields(*this, const_cast<T &>(Item));
  }

  const Unit &Facts;
  ByteWriter Out;
  llvm::MapVector<StringRef, uint64_t> Strings;
  llvm::DenseMap<const void *, uint64_t> Indices;
};

class Reader {
public:
  Reader(StringRef Bytes, Unit &Facts) : In{Bytes}, Facts(Facts) {}

  template <typename... Items> void operator()(Items &...All) {
    (get(All), ...);
  }

  bool read(StringMapper Map, DefinitionFilter IsNew) {
    Strings.resize(In.count());
    for (StringRef &Text : Strings)
      Text = Facts.Strings.save(Map(In.text()));
    Facts.Types.resize(In.count());
    Facts.Callees.resize(In.count());
    for (Type &T : Facts.Types)
      get(T);
    for (Callee &C : Facts.Callees)
      get(C);
    definitions(Facts.Functions, IsNew);
    definitions(Facts.Classes, IsNew);
    (*this)(Facts.Macros, Facts.Mentions);
    return !In.Failed && In.Rest.empty();
  }

private:
  template <typename T>
  void definitions(std::deque<T> &All, DefinitionFilter IsNew) {
    for (size_t Left = In.count(); Left != 0 && !In.Failed; --Left) {
      Symbol Name;
      Location At;
      bool IsWeak = false;
      (*this)(Name, At, IsWeak);
      const size_t Length = In.count();
      if (IsNew(Name, At, IsWeak))
        get(All.emplace_back());
      else
        In.Rest = In.Rest.drop_front(Length);
    }
  }

  template <typename Table> auto *entry(Table &Entries, uint64_t Index) {
    if (Index >= Entries.size())
      In.fail();
    return In.Failed ? nullptr : &Entries[Index];
  }

  void get(StringRef &Text) {
    if (const StringRef *Found = entry(Strings, In.number()))
      Text = *Found;
  }
  void get(const Type *&T) {
    if (const uint64_t Index = In.number())
      T = entry(Facts.Types, Index - 1);
  }
  void get(const Callee *&C) {
    if (const uint64_t Index = In.number())
      C = entry(Facts.Callees, Index - 1);
  }
  template <typename T> void get(std::vector<T> &List) {
    const size_t Count = In.count();
    // A corrupt count must not make every nested list reserve a huge buffer.
    List.reserve(std::min<size_t>(Count, 16));
    while (List.size() < Count && !In.Failed)
      get(List.emplace_back());
  }
  template <typename T> void get(T &Item) {
    if constexpr (std::is_scalar_v<T>)
      Item = static_cast<T>(In.number());
    else
      fields(*this, Item);
  }

  ByteReader In;
  Unit &Facts;
  std::vector<StringRef> Strings;
};

} // namespace

std::string writeUnit(const Unit &Facts, StringMapper Map) {
  return Writer(Facts).write(Map);
}

std::unique_ptr<Unit> readUnit(StringRef Bytes, StringMapper Map,
                               DefinitionFilter IsNew) {
  auto Facts = std::make_unique<Unit>();
  return Reader(Bytes, *Facts).read(Map, IsNew) ? std::move(Facts) : nullptr;
}

} // namespace lifecycle
