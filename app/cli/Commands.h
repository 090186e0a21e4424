#pragma once

#include "io/Formats.h"

// The commands that read and write files. Each returns the exit status, and throws Error for unusable input.
namespace netloupe::cli {

constexpr int exitDone = 0;
constexpr int exitCheckFailed = 1;
constexpr int exitUnusable = 2;

/// The command line, parsed. A command looks only at the options that it offers.
struct Arguments {
    QStringList sources;
    QString output;
    QString spec;
    QString slice;
    bool json = false;
    bool dequantize = false;
    bool listsNodes = false;
    bool listsConstants = false;
    bool readsValues = false;
    bool isStrict = false;
    bool byPosition = false;
    bool keepsTurns = false;
    bool firstAxisIsFeed = false;
};

int info(const Arguments& arguments);
int verify(const Arguments& arguments);
int stats(const Arguments& arguments);
int dump(const Arguments& arguments);
int convert(const Arguments& arguments);
int extract(const Arguments& arguments);

/// Runs `action` on each source, reports the failures, and returns the worst status. One bad file does not
/// hide the others.
int forEachSource(const Arguments& arguments, const std::function<int(const QString&)>& action);

} // namespace netloupe::cli
