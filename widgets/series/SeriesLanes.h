#pragma once

#include "model/workspace/Job.h"
#include "widgets/series/SeriesLine.h"

#include <QWidget>

namespace netloupe {

class Plot;

/// Lines in plots above each other on one x axis, with two cursors, and a spectrum or a spectrogram below
/// them.
class SeriesLanes : public QWidget {
    Q_OBJECT

public:
    enum class Analysis : std::uint8_t { None, Spectrum, Spectrogram };

    struct Options {
        Analysis analysis = Analysis::None;
        /// The line of the spectrogram; the first in view if that is not shown.
        int analysed = -1;
        bool isLogarithmicX = false;
        bool isLogarithmicY = false;
    };

    SeriesLanes();

    /// The view and the cursors stay for as long as the range of x does.
    void display(std::vector<SeriesLine> lines, const Options& options);
    /// A and B in turn, and then whichever is nearer, at the nearest value of the first line.
    void placeCursor(double x);
    void clearCursors();
    void stop();
    bool isLoading() const { return m_job.isRunning() || m_analysing.isRunning(); }

Q_SIGNALS:
    void read(const std::vector<netloupe::SeriesReading>& readings, const std::vector<double>& cursors);
    void clicked(double x);
    void pointed(const QString& text);
    void failed(const QString& message);

private:
    Plot* addPlot(bool isLinked);
    void arrangeLanes();
    TraceWindow windowInView() const;
    void sample();
    void showReadings(const std::vector<SeriesReading>& readings);
    void analyse();
    void showSpectrogram(const TraceSummaryPtr& summary);

    std::vector<SeriesLine> m_lines;
    Options m_options;
    std::pair<double, double> m_dataExtent;
    /// The same, as far as the scale can show it.
    std::pair<double, double> m_extent;
    std::vector<double> m_cursors;
    /// The view has moved since the running job began.
    bool m_isStale = false;
    std::vector<Plot*> m_linked;
    Plot* m_spectrum = nullptr;
    Plot* m_spectrogram = nullptr;
    std::vector<Plot*> m_lanes;
    Job m_job;
    Job m_analysing;
};

} // namespace netloupe
