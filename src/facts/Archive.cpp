// A unit is stored as its declarations, functions and classes, each under its
// key. Then come the tables of strings, types and callees, and then the rest.
// Every record and table entry has its length, so that a reader can skip it.
#include "facts/Archive.h"
#include "facts/Digest.h"
#include "support/Bytes.h"
#include "llvm/ADT/STLExtras.h"
#include <optional>

namespace lifecycle {
namespace {

class Writer {
public:
  explicit Writer(StringMapper Map) : Map(Map), Digest(Map) {}

  template <typename... Items> void operator()(const Items &...All) {
    (put(All), ...);
  }

  std::string write(const Unit &Facts) {
    // These may act as a struct's methods, even if nothing refers to them.
    std::vector<const Callee *> Declarations;
    for (const Callee &Next : Facts.Callees)
      if (Next.FirstParameter && Next.FirstParameter->argument(0))
        Declarations.push_back(&Next);
    records(Declarations);
    records(Facts.Functions);
    records(Facts.Classes);
    const std::string Rest = encode(Facts.Macros, Facts.Mentions);

    for (const auto *Table : {&Strings, &Types, &Callees}) {
      Out.number(Table->size());
      for (const std::string &Entry : *Table)
        Out.text(Entry);
    }
    return Out.Bytes + Rest;
  }

private:
  RecordKey keyOf(const Callee *Declared) {
    return Digest.of(Declared->Target.Id,
                     Declared->FirstParameter->argument(0)->Class.Id);
  }
  template <typename T> RecordKey keyOf(const T &Defined) {
    return Digest.of(symbolOf(Defined).Id, Defined.At, isWeak(Defined));
  }

  template <typename List> void records(const List &All) {
    Out.number(All.size());
    for (const auto &Record : All) {
      Out.number(keyOf(Record));
      Out.text(encode(Record));
    }
  }

  template <typename... Items> std::string encode(const Items &...All) {
    ByteWriter Outer = std::exchange(Out, {});
    (*this)(All...);
    return std::exchange(Out, std::move(Outer)).Bytes;
  }

  size_t indexOf(StringRef Text) {
    const auto [Entry, IsNew] = StringIndices.try_emplace(Text, Strings.size());
    if (IsNew)
      Strings.push_back(Map(Text));
    return Entry->second;
  }

  /// Adds \p Item to \p Table on its first use. Positions count from 1.
  template <typename T>
  size_t positionOf(const T *Item, std::vector<std::string> &Table) {
    if (!Item)
      return 0;
    if (const size_t Known = Positions.lookup(Item))
      return Known;
    Table.emplace_back();
    const size_t Position = Positions[Item] = Table.size();
    // This may add to the table.
    std::string Encoded = encode(*Item);
    Table[Position - 1] = std::move(Encoded);
    return Position;
  }

  void put(const Function &F) {
    fields(*this, const_cast<Function &>(F));
    put(F.StoredDigest != 0 ? F.StoredDigest : Digest.of(F));
  }
  void put(StringRef Text) { Out.number(indexOf(Text)); }
  void put(const Type *T) { Out.number(positionOf(T, Types)); }
  void put(const Callee *C) { Out.number(positionOf(C, Callees)); }
  template <typename T> void put(const std::vector<T> &List) {
    Out.number(List.size());
    for (const T &Entry : List)
      put(Entry);
  }
  template <typename T> void put(const T &Item) {
    if constexpr (std::is_scalar_v<T>)
      Out.number(static_cast<uint64_t>(Item));
    else
      fields(*this, const_cast<T &>(Item));
  }

  StringMapper Map;
  Digester Digest;
  ByteWriter Out;
  std::vector<std::string> Strings;
  std::vector<std::string> Types;
  std::vector<std::string> Callees;
  llvm::DenseMap<StringRef, size_t> StringIndices;
  llvm::DenseMap<const void *, size_t> Positions;
};

struct StoredRecord {
  RecordKey Key = 0;
  StringRef Bytes;
};

struct StoredRecords {
  explicit StoredRecords(ByteReader &In) {
    for (auto *List : {&Declarations, &Functions, &Classes})
      for (size_t Left = In.count(); Left != 0 && !In.Failed; --Left)
        List->push_back({In.number(), In.text()});
  }

  std::vector<StoredRecord> Declarations;
  std::vector<StoredRecord> Functions;
  std::vector<StoredRecord> Classes;
};

/// Most of a unit's tables serve records that other units have as well, so an
/// entry is read only when a wanted record refers to it.
template <typename T> struct LazyEntry {
  StringRef Bytes;
  std::optional<T> Value = std::nullopt;
};
template <typename T> using LazyTable = std::vector<LazyEntry<T>>;

class Reader {
public:
  Reader(StringRef Bytes, StringMapper Map, Unit &Facts)
      : In{Bytes}, Map(Map), Facts(Facts) {}

  template <typename... Items> void operator()(Items &...All) {
    (get(All), ...);
  }

  bool read(llvm::function_ref<bool(RecordKey)> IsWanted) {
    const StoredRecords Stored(In);
    findEntries(Strings);
    findEntries(Types);
    findEntries(Callees);
    for (const auto &[Key, Bytes] : Stored.Declarations)
      if (const Callee *Declared = nullptr; IsWanted(Key))
        decode(Bytes, Declared);
    for (const auto &[Key, Bytes] : Stored.Functions)
      if (IsWanted(Key))
        decode(Bytes, Facts.Functions.emplace_back());
    for (const auto &[Key, Bytes] : Stored.Classes)
      if (IsWanted(Key))
        decode(Bytes, Facts.Classes.emplace_back());
    (*this)(Facts.Macros, Facts.Mentions);
    return !In.Failed && In.Rest.empty();
  }

private:
  template <typename T> void findEntries(LazyTable<T> &Table) {
    Table.resize(In.count());
    for (LazyEntry<T> &Entry : Table)
      Entry.Bytes = In.text();
  }

  template <typename T> void decode(StringRef Bytes, T &Item) {
    const ByteReader Outer = std::exchange(In, {Bytes});
    get(Item);
    const ByteReader Inner = std::exchange(In, Outer);
    if (Inner.Failed || !Inner.Rest.empty())
      In.fail();
  }

  template <typename T>
  const T *follow(LazyTable<const T *> &Table, std::deque<T> &Storage) {
    const uint64_t Position = In.number();
    if (Position > Table.size())
      In.fail();
    if (Position == 0 || In.Failed)
      return nullptr;
    auto &[Bytes, Value] = Table[Position - 1];
    if (!Value) {
      T &New = Storage.emplace_back();
      Value = &New;
      decode(Bytes, New);
    }
    return *Value;
  }

  void get(Function &F) {
    fields(*this, F);
    get(F.StoredDigest);
  }
  void get(StringRef &Text) {
    const uint64_t Index = In.number();
    if (Index >= Strings.size())
      return In.fail();
    auto &[Bytes, Value] = Strings[Index];
    if (!Value)
      Value = llvm::StringSaver(Facts.Arena).save(Map(Bytes));
    Text = *Value;
  }
  void get(const Type *&T) { T = follow(Types, Facts.Types); }
  void get(const Callee *&C) { C = follow(Callees, Facts.Callees); }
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
  StringMapper Map;
  Unit &Facts;
  LazyTable<StringRef> Strings;
  LazyTable<const Type *> Types;
  LazyTable<const Callee *> Callees;
};

} // namespace

std::string writeUnit(const Unit &Facts, StringMapper Map) {
  return Writer(Map).write(Facts);
}

std::vector<RecordKey> readKeys(StringRef Bytes) {
  ByteReader In{Bytes};
  const StoredRecords Stored(In);
  std::vector<RecordKey> Keys;
  for (const StoredRecord &Record : llvm::concat<const StoredRecord>(
           Stored.Declarations, Stored.Functions, Stored.Classes))
    Keys.push_back(Record.Key);
  return Keys;
}

std::unique_ptr<Unit> readUnit(StringRef Bytes, StringMapper Map,
                               llvm::function_ref<bool(RecordKey)> IsWanted) {
  auto Facts = std::make_unique<Unit>();
  return Reader(Bytes, Map, *Facts).read(IsWanted) ? std::move(Facts) : nullptr;
}

} // namespace lifecycle
