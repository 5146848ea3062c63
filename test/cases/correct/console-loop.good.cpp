// case: a loop that converses with its user is no service
#include <iostream>
#include <sqlite3.h>
#include <string>

int main() {
  sqlite3 *db = nullptr;
  sqlite3_open("notes.db", &db);
  for (;;) {
    std::string line;
    std::getline(std::cin, line);
    sqlite3_exec(db, line.c_str(), nullptr, nullptr, nullptr);
  }
}
