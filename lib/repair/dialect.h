// The names that -std takes.
#ifndef DIALECT_H
#define DIALECT_H

// 2011 for "c++11" or "gnu++0x". 0 for a dialect that is not C++.
int dialect_year(const char *dialect);

#endif
