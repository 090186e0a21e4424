#pragma once

#include "model/layout/Diagram.h"
#include "model/plot/Projection.h"
#include "model/run/RunChoices.h"
#include "model/table/TableOptions.h"

#include <QPointF>

#include "model/rules/Target.h"
#include "model/run/ResultChoices.h"
#include <array>

// Where the user is, as plain values: what the next start brings back, and what a workspace file stores.
// Paths are absolute. It may come from anyone, so whoever takes an index or a key from here checks it first.
namespace netloupe {

constexpr const char* workspaceSuffix = ".netloupe";

/// A Selection that needs no document.
struct Location {
    QString path;
    /// Of an entry or a value. Without one, the place counts.
    QString key;
    bool isEntry = false;
    Place place;
};

struct GraphViewState {
    /// Its model is -1 for a package's wiring.
    Place graph;
    QPointF centre;
    /// 0 while the user has not moved the view.
    double zoom = 0;
    Folds folds;
};

/// How the user has arranged the Series page for one tensor.
struct SeriesState {
    enum class Analysis : std::uint8_t { None, Spectrum, Spectrogram };

    struct Added {
        QString path;
        QString key;
    };
    /// As in SeriesLine and SeriesPlace.
    struct Line {
        int source = 0;
        int column = 0;
        int lane = 0;
        bool isOnRight = false;
        bool isShown = true;
    };

    int xChoice = 0;
    QString rate;
    std::vector<Added> added;
    /// Those that the user has placed.
    std::vector<Line> lines;
    Analysis analysis = Analysis::None;
    bool isLogarithmicX = false;
    bool isLogarithmicY = false;
};

struct TensorViewState {
    enum class Page : std::uint8_t {
        Table,
        Line,
        HeatMap,
        Channels,
        Image,
        Overlay,
        Histogram,
        Ranges,
        Items,
        Series,
        Automatic
    };
    enum class Part : std::uint8_t { Complex, Magnitude, Real, Imaginary, Phase };

    Page page = Page::Automatic;
    bool showsStored = false;
    Part part = Part::Complex;
    /// The tensor that the rest is for.
    QString key;
    bool firstAxisIsFeed = false;
    QString slice;
    Projection projection;
    SeriesState series;
};

struct PinState {
    QString path;
    TensorViewState view;
    bool isShown = false;
};

struct ComparisonState {
    enum class Form : std::uint8_t { Current, BeforeEdits, LastRun };
    enum class Mode : std::uint8_t { Accumulated, Isolated, Weights, Changes };

    struct Side {
        QString path;
        Form form = Form::Current;
        Arithmetic arithmetic = Arithmetic::Reference;
    };

    std::array<Side, 2> sides;
    Mode mode = Mode::Accumulated;
    QString metric;
    QString signature;
    std::vector<InputChoice> inputs;
    QString items;
    bool resetsState = false;
    QString trueClassesPath;
    QString labelPath;
    /// Absolute and relative, as they were typed.
    std::array<QString, 2> tolerances;
    std::vector<std::pair<QString, QString>> pairedByHand;
};

struct DeviceState {
    Target target = Target::Micro;
    /// As they were typed.
    QString ram;
    QString flash;
};

/// The samples of Evaluate and Quantise.
struct SampleState {
    QString path;
    QString answersPath;
    QString labelsPath;
    /// The name of a PixelConvention; empty to have it found.
    QString pixels;
    ImageOptions::Resize resize = ImageOptions::Resize::Stretch;

    bool operator==(const SampleState&) const = default;
};

struct RecipeState {
    enum class Form : std::uint8_t { Int8, Int16, Int8Weights, Float16Weights };

    Form form = Form::Int8;
    bool hasIntegerPorts = false;
    /// As it was typed.
    QString goal;
};

struct FileState {
    QString path;
    RunChoices run;
    ResultChoices results;
    std::vector<GraphViewState> graphs;
};

struct TableState {
    QString path;
    TableOptions options;
};

struct WorkspaceState {
    enum class Panel : std::uint8_t { None, Problems, Operators, Compare, Fit, Evaluate, Quantize };

    static constexpr std::size_t maxPins = 50;

    std::vector<FileState> files;
    /// The model of the Run panel.
    QString modelToRun;
    Location selection;
    std::int64_t currentItem = 0;
    TensorViewState values;
    std::vector<PinState> pins;
    /// There is none while its paths are empty.
    ComparisonState comparison;
    DeviceState device;
    SampleState samples;
    RecipeState recipe;
    Panel panel = Panel::None;
    /// How the user has said that tables among all these files are to be read.
    std::vector<TableState> tables;
};

} // namespace netloupe
