#pragma once

#include <QString>

// What each operating system does differently with files. Failures leave their reason in errno.
namespace netloupe {

/// Gives two files or folders each other's names in one step. Not every file system can.
bool exchangePaths(const QString& first, const QString& second);

/// Makes an empty file a copy of another that shares its blocks. Few file systems can.
bool cloneBlocks(int from, int to);

/// Returns when what was written to the file is on the disk.
bool flushToDisk(int descriptor);

/// Whether any part of the file has a lock for writing, of the kind that SQLite takes.
bool hasLockedRange(int descriptor);

/// Whether any program has the file open for writing. False where that cannot be told.
bool isOpenForWriting(int descriptor);

/// Also the access list, but neither notes nor what vouches for the old content.
void copyExtendedAttributes(const QString& from, int descriptor);

/// A short text that stays with a file, where its file system can keep one.
void setFileNote(int descriptor, const char* name, const QByteArray& text);
/// Empty if there is none. A symbolic link has none.
QByteArray fileNote(const QString& path, const char* name);

} // namespace netloupe
