version: 1
library: wxWidgets
headers: [wx/app.h, wx/thread.h, wx/timer.h]
packages: [wxwidgets]

resources:
  - name: timer
    kind: timer
    recurs: true
    types: [wxTimer]
    destructor: [stop]
    fix: {end: $.Stop()}
    calls:
      - {names: [.Start, .StartOnce], does: [start], callback: receiver, entry: Notify}
      - {names: [.Start], when: {argument: arg1, differs: 0}, does: [once]}
      - {names: [.StartOnce], does: [once]}
      - {names: [.Stop], does: [stop]}

  # A wxThread is left out: by default it is detached, and deletes itself.
  - name: mutex
    kind: mutex
    types: [wxMutex, wxCriticalSection]
    calls:
      - {names: [.Lock, .Enter], does: [lock]}
      - {names: [.Unlock, .Leave], does: [unlock]}

wrappers:
  - holds: lock
    types: [wxMutexLocker, wxCriticalSectionLocker]
    calls:
      - {names: [.constructor], does: [lock], handle: arg0}

calls:
  - {names: [wxEntry, wxEntryStart], does: [gui], handle: none}
