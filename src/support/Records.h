// Serialises records. Each lists its fields once, in `fields(Io &, Record &)`.

#pragma once

#include "support/Bytes.h"
#include <functional>
#include <map>
#include <vector>

namespace lifecycle {

struct RecordWriter {
  /// Says how to store a StringRef, which is a name that the record does not
  /// own.
  std::function<std::string(llvm::StringRef)> StoreName = nullptr;
  ByteWriter Out = {};

  template <typename... Items> void operator()(Items &...All) {
    (put(All), ...);
  }

private:
  void put(std::string &Text) { Out.text(Text); }
  void put(llvm::StringRef &Name) { Out.text(StoreName(Name)); }
  template <typename T> void put(std::vector<T> &List) {
    Out.number(List.size());
    for (T &Entry : List)
      put(Entry);
  }
  template <typename T> void put(std::map<std::string, T, std::less<>> &Table) {
    Out.number(Table.size());
    for (auto &[Key, Value] : Table) {
      Out.text(Key);
      put(Value);
    }
  }
  template <typename A, typename B> void put(std::pair<A, B> &Both) {
    (*this)(Both.first, Both.second);
  }
  template <typename T> void put(T &Item) {
    if constexpr (std::is_scalar_v<T>)
      Out.number(static_cast<uint64_t>(Item));
    else
      fields(*this, Item);
  }
};

struct RecordReader {
  ByteReader In;
  /// Undoes RecordWriter::StoreName, and keeps the name alive.
  std::function<llvm::StringRef(llvm::StringRef)> KeepName = nullptr;

  template <typename... Items> void operator()(Items &...All) {
    (get(All), ...);
  }

private:
  void get(std::string &Text) { Text = In.text().str(); }
  void get(llvm::StringRef &Name) { Name = KeepName(In.text()); }
  template <typename T> void get(std::vector<T> &List) {
    for (size_t Left = In.count(); Left != 0 && !In.Failed; --Left)
      get(List.emplace_back());
  }
  template <typename T> void get(std::map<std::string, T, std::less<>> &Table) {
    for (size_t Left = In.count(); Left != 0 && !In.Failed; --Left)
      get(Table.try_emplace(Table.end(), In.text().str())->second);
  }
  template <typename A, typename B> void get(std::pair<A, B> &Both) {
    (*this)(Both.first, Both.second);
  }
  template <typename T> void get(T &Item) {
    if constexpr (std::is_scalar_v<T>)
      Item = static_cast<T>(In.number());
    else
      fields(*this, Item);
  }
};

} // namespace lifecycle
