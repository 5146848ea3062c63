// src/memory: how objects are named, linked and merged.

#include "memory/Heap.h"
#include "unit/RelayFacts.h"

namespace lifecycle::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class Memory : public RelayFacts {
protected:
  AccessPath *member(AccessPath *Of, StringRef Name,
                     const Type *Declared = nullptr) {
    return Places.child(Of, Selector::member(Name), Declared);
  }
  AccessPath *member(StringRef Name, const Type *Declared = nullptr) {
    return member(Places.self(), Name, Declared);
  }
  /// As `new T` gives.
  AccessPath *allocate(const Type *Made) {
    AccessPath *New = Places.newRoot(AccessPath::Fresh, Made);
    New->Created = true;
    return New;
  }

  const Type *const Pointer = Code.pointerTo(Thread);
  const Type *const Unique = Code.libraryType("std::unique_ptr", {Thread});
  const Type *const Shared = Code.libraryType("std::shared_ptr", {Thread});
  const Type *const Vector = Code.libraryType("std::vector", {Thread});
  const Type *const Link = Code.pointerTo(Relay.Self);
  Heap Places{index(), Analyzed};
};

TEST_F(Memory, EqualPathsAreOneObject) {
  AccessPath *First = member(member("a_"), "thread_");
  EXPECT_EQ(member(member("a_"), "thread_"), First);
  EXPECT_NE(member(member("b_"), "thread_"), First);
}

TEST_F(Memory, AnAccessPathKnowsItsPrefixes) {
  AccessPath *Pool = member("pool_");
  const AccessPath *Inner =
      member(Places.child(Pool, AnyElement, nullptr), "thread_");
  EXPECT_EQ(Inner->name(), "pool_.thread_");
  EXPECT_EQ(Inner->topMember(), Pool);
  EXPECT_TRUE(Inner->inRoot());
  EXPECT_TRUE(Inner->isWithin(Pool));
  EXPECT_FALSE(Pool->isWithin(Inner));
}

TEST_F(Memory, OneElementStandsForAll) {
  const Value Threads(member("threads_", Vector));
  const AccessPathList Elements = Places.elementOf(Threads).Places;
  ASSERT_EQ(Elements.size(), 1U);
  EXPECT_EQ(Elements[0]->Declared, Thread);
  EXPECT_EQ(Places.elementOf(Threads).Places, Elements);
}

TEST_F(Memory, AMergeCarriesOverWhatHappenedToEachPart) {
  AccessPath *Temporary = allocate(nullptr);
  AccessPath *Part = member(Temporary, "thread_");
  Part->IsHandle = true;
  AccessPath *Home = member("janitor_");
  Places.merge(Temporary, Home);
  EXPECT_EQ(Temporary->representative(), Home);
  EXPECT_EQ(Part->representative()->name(), "janitor_.thread_");
  EXPECT_TRUE(member(Home, "thread_")->IsHandle);
}

TEST_F(Memory, AnObjectIsNotMergedWithItsOwnPart) {
  AccessPath *Whole = allocate(nullptr);
  Places.merge(Whole, member(Whole, "next_"));
  EXPECT_EQ(Whole->representative(), Whole);
}

TEST_F(Memory, AnAllocationTakesTheNameOfItsMemberAndIsOwned) {
  AccessPath *Slot = member("thread_", Pointer);
  EXPECT_FALSE(Places.isOwned(Slot));
  AccessPath *New = allocate(Thread);
  Places.storeIn(Slot, Value(New));
  EXPECT_EQ(New->representative(), Slot);
  EXPECT_TRUE(Places.isOwned(Slot));
}

TEST_F(Memory, OnlySoleHoldersOwnWhatTheyDidNotMake) {
  EXPECT_TRUE(Places.isOwned(member("byValue_", Thread)));
  EXPECT_TRUE(Places.isOwned(member("unique_", Unique)));
  EXPECT_FALSE(Places.isOwned(member("shared_", Shared)));
  EXPECT_FALSE(
      Places.isOwned(member(member("peer_", Link), "worker_", Thread)));
  EXPECT_FALSE(Places.isOwned(Places.newRoot(AccessPath::External, Thread)));
}

TEST_F(Memory, APointerHoldsEveryMemberEverStoredInIt) {
  AccessPath *Slot = member("current_", Pointer);
  AccessPath *A = member("a_", Thread);
  AccessPath *B = member("b_", Thread);
  Places.storeIn(Slot, Value(A));
  Places.storeIn(Slot, Value(B));
  EXPECT_THAT(Heap::load(Slot).Places, UnorderedElementsAre(A, B));
  EXPECT_THAT(Heap::load(Slot).Slots, ElementsAre(Slot));
  EXPECT_EQ(A->representative(), A);
}

TEST_F(Memory, OnlyANewLinkCallsForAnotherPass) {
  AccessPath *Slot = member("current_", Pointer);
  for (const bool IsNew : {true, false}) {
    Places.beginPass();
    Places.storeIn(Slot, Value(member("a_", Thread)));
    EXPECT_EQ(Places.learntInThisPass(), IsNew);
  }
}

TEST_F(Memory, AListIsCutShortAndSaysSo) {
  AccessPath *Second = member("next_", Link);
  EXPECT_FALSE(Places.hasCutPaths());
  EXPECT_EQ(member(Second, "next_", Link), nullptr);
  EXPECT_TRUE(Places.hasCutPaths());
}

} // namespace
} // namespace lifecycle::test
