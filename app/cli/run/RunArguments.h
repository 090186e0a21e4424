#pragma once

#include "model/input/ImageFit.h"
#include "model/run/Arithmetic.h"
#include "model/run/Expectation.h"

namespace netloupe::cli {

/// The flags of `netloupe-cli run`.
struct RunArguments {
    QString model;
    QString signature;

    QStringList inputs;
    QStringList inputShapes;
    QString bundle;
    std::optional<std::uint64_t> seed;
    QStringList symbols;
    bool convert = false;
    bool firstAxisIsFeed = false;
    ImageOptions image;
    int sampleRate = 0;
    int hop = 0;
    QString frontEnd;
    QString features;
    bool fillsWithZeros = false;
    /// An output and an input in turn.
    QStringList carries;

    QString items;
    bool resetsState = false;
    bool keepsAll = false;
    QStringList keepPatterns;
    Arithmetic arithmetic = Arithmetic::Reference;
    int threads = 0;
    QString lastNode;
    QStringList overrides;
    bool stopsAtNonFinite = false;
    int memoryMebibytes = 0;

    QString output;
    bool dequantize = false;
    QString expectation;
    std::optional<double> absoluteTolerance;
    std::optional<double> relativeTolerance;
    bool runsTestCase = false;
    int top = 0;
    QString labels;
    std::optional<double> threshold;
    std::optional<double> overlap;
    bool profile = false;
    int benchRuns = 0;
    bool json = false;
};

/// Runs as the flags say, prints the result and gives the exit status.
int executeRun(const RunArguments& arguments);

} // namespace netloupe::cli
