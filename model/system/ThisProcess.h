#pragma once

#include <QString>

#include <cstdint>

// What the running process asks of the operating system about itself.
namespace netloupe {

/// With links resolved. Unlike Qt's, it needs no application object.
QString executablePath();

/// Adds the fonts that the archive brings to those of the system. Call it before Qt starts.
void useBundledFonts();

std::int64_t physicalMemoryBytes();

bool isErrorOutputTerminal();

std::int64_t openFileLimit();
/// As far as this user may.
void raiseOpenFileLimit();

/// For a ChildProcess whose crash is an answer: it leaves no core dump, is the first to go when memory runs
/// out, and is woken when its parent ends.
void becomeExpendable();
/// For a ChildProcess, whose standard output already leads nowhere.
void discardErrorOutput();

} // namespace netloupe
