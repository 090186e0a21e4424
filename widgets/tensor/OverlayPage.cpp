#include "widgets/tensor/TensorPage.h"

#include "model/input/ImageFit.h"
#include "model/plot/GridImage.h"
#include "model/plot/Overlay.h"
#include "model/plot/Picture.h"
#include "model/run/ClassEvidence.h"
#include "model/run/Labels.h"
#include "model/tensor/Conversions.h"
#include "widgets/common/Controls.h"
#include "widgets/tensor/Plot.h"

#include <QComboBox>
#include <QPainter>
#include <QSlider>

#include "model/plot/AnnotatedPicture.h"
#include "model/run/Detection.h"
#include <cmath>

namespace netloupe {
namespace {

enum class OverlayKind : std::uint8_t { Mean, Largest, OneChannel, Classes };

struct OverlayRequest {
    TensorFrame frame;
    bool showsDetections = false;
    OverlayKind kind = OverlayKind::Mean;
    BoxOrder order = BoxOrder::TopLeftBottomRight;
    /// The opacity of a plane, or the lowest score of a detection.
    double level = 0.5;
    /// The boxes or the pose that the Run panel shows, with its threshold.
    bool showsAnnotation = false;
};

struct OverlayDrawing {
    QImage image;
    QSizeF size;
    std::vector<PictureMark> boxes;
    Grid grid;
    std::optional<ColourScale> scale;
    Labels labels;
};

/// For boxes or points that are not known as a detector's or a pose, in the order that the user says.
Annotation guessedDetections(const OverlayRequest& request, const PictureRun& run)
{
    constexpr std::size_t mostDrawn = 200;
    const Tensor tensor = realValues(request.frame.stored);
    Annotation found{tensor.shape.back() == 3 ? ResultKind::Pose : ResultKind::Boxes};
    const QTransform toShares = QTransform::fromScale(1.0 / run.size.width(), 1.0 / run.size.height());
    for (Detection each : detectionsOf(tensor, run.outputs, request.order, run.size)) {
        each.rect = toShares.mapRect(each.rect);
        if (each.score.value_or(1) >= request.level && found.detections.size() < mostDrawn)
            found.detections.push_back(each);
    }
    return found;
}

/// Leaves the background, class 0, clear, and names each larger class at its middle.
void markClasses(OverlayDrawing& drawing)
{
    Grid& grid = drawing.grid;
    std::map<std::int64_t, std::pair<QPointF, double>> places;
    for (std::int64_t cell = 0; cell < std::ssize(grid.values); ++cell) {
        grid.gaps.push_back(grid.values[cell] == 0);
        if (grid.gaps.back() || !(std::abs(grid.values[cell]) < 1e9))
            continue;
        const std::int64_t row = cell / grid.columns.count;
        auto& [sum, count] = places[std::llround(grid.values[cell])];
        sum += QPointF(double(cell % grid.columns.count) / double(grid.columns.count) * drawing.size.width(),
                       double(row) / double(grid.rows.count) * drawing.size.height());
        ++count;
    }
    for (const auto& [index, place] : places) {
        if (place.second > double(grid.values.size()) / 100)
            drawing.boxes.push_back({PictureMark::Form::Label,
                                     {place.first / place.second, QSizeF(0, 0)},
                                     classText(drawing.labels, index),
                                     classColour(index)});
    }
}

void addPlane(OverlayDrawing& drawing, const OverlayRequest& request, const Progress& progress)
{
    const TensorFrame& frame = request.frame;
    const bool isClasses = request.kind == OverlayKind::Classes;
    if (request.kind == OverlayKind::OneChannel || frame.projection.channelAxis(frame.tensor.shape) < 0) {
        const Tensor matrix = frame.projection.matrixOf(frame.tensor);
        drawing.grid =
            sampleGrid(matrix, {0, matrix.shape[0], 1}, {0, matrix.shape[1], 1}, 2048, 2048, 0, progress);
        // A single channel of a mask holds classes, or the chance of the one class.
        for (double& value : isClasses ? std::span(drawing.grid.values) : std::span<double>())
            value = std::max(std::round(value), 0.0);
    } else {
        drawing.grid =
            reduceChannels(frame.tensor, frame.projection,
                           isClasses ? ChannelReduction::Winner : ChannelReduction(request.kind), progress);
    }
    if (isClasses)
        markClasses(drawing);
    else
        drawing.scale = scaleFor(drawing.grid, {});
    const QImage plane = imageOf(drawing.grid, drawing.scale.value_or(ColourScale{ColourMap::Classes}));
    drawing.image = drawing.image.scaled(drawing.image.size().expandedTo(plane.size()));
    QPainter painter(&drawing.image);
    painter.setOpacity(request.level);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isClasses);
    painter.drawImage(drawing.image.rect(), plane);
}

OverlayDrawing drawOverlay(const OverlayRequest& request, const Progress& progress)
{
    constexpr int maxSide = 2048;
    const TensorFrame& frame = request.frame;
    const TensorOrigin& origin = frame.origin;
    const PictureRun run = PictureRun::of(*origin.document, *origin.run, frame.item).value();
    const std::int64_t batch = imageLayoutOf(run.picture.shape).value().batch;
    OverlayDrawing drawing{
        batch > 1 && frame.tensor.shape[0] == batch && !request.showsAnnotation
            ? pictureOf(run.picture, frame.projection.index[0], statisticsOf(run.picture, progress), maxSide)
            : pictureToAnnotate(run, origin.stretchedPicture, origin.run->firstItem + frame.item, maxSide)};
    drawing.size = drawing.image.size();
    if (request.showsAnnotation || request.showsDetections || request.kind == OverlayKind::Classes)
        drawing.labels = origin.labels ? origin.labels() : detectionLabelsOf(*origin.document);
    if (request.showsAnnotation) {
        for (const Annotation& annotation : annotationsOf(run, origin.choices, progress)) {
            if (run.keys[qsizetype(annotation.outputs[0])] == origin.annotatedKey)
                drawing.boxes = marksOf(annotation, drawing.labels, drawing.size);
        }
    } else if (request.showsDetections) {
        drawing.boxes = marksOf(guessedDetections(request, run), drawing.labels, drawing.size);
    } else {
        addPlane(drawing, request, progress);
    }
    return drawing;
}

/// An activation, a mask, boxes or key points over the picture that the run was given.
class OverlayPage final : public TensorPage {
public:
    OverlayPage()
    {
        setLayout(column({m_plot}));
        m_plot->usePictures();
        m_plot->setAxesVisible(false);
        for (const auto& [slider, name, value] : {std::tuple(m_opacity, Tr::tr("Opacity"), 60),
                                                  std::tuple(m_score, Tr::tr("Lowest score"), 40)}) {
            slider->setAccessibleName(name);
            slider->setRange(0, 100);
            slider->setValue(value);
            slider->setFixedWidth(90);
            connect(slider, &QSlider::valueChanged, this, [this] { refresh(); });
        }
        m_tools = frame(row({m_kind, m_order, m_level, m_opacity, m_score}));
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) { point(position); });
        connect(m_plot, &Plot::pointerLeft, this, [this] { Q_EMIT pointed({}); });
    }

    QString title() const override { return Tr::tr("Over the input"); }
    QString icon() const override { return "overlay"; }
    Axes axes() const override
    {
        return showsDetections() || showsAnnotation() ? Axes::None
               : kind() == OverlayKind::OneChannel    ? Axes::Plane
                                                      : Axes::Batch;
    }
    bool suits(const TensorFrame& frame) const override
    {
        const Shape& shape = frame.tensor.shape;
        return TensorPage::suits(frame) && frame.origin.picture &&
               (mayHoldDetections(shape) ||
                (shape.size() >= 3 && frame.projection.columnAxis >= 0 &&
                 shape[frame.projection.rowAxis] * shape[frame.projection.columnAxis] <= 1 << 23));
    }

private:
    bool showsDetections() const { return mayHoldDetections(m_frame.tensor.shape); }
    bool showsAnnotation() const { return !m_frame.origin.annotatedKey.isEmpty(); }
    OverlayKind kind() const { return OverlayKind(m_kind->currentIndex()); }

    void refresh() override
    {
        const bool isMask =
            m_frame.origin.isOutput && ((isInteger(m_frame.stored.type) && !isQuantized(m_frame.stored)) ||
                                        m_frame.projection.channelAxis(m_frame.tensor.shape) >= 0);
        if (!m_isKindChosen)
            m_kind->setCurrentIndex(int(isMask ? OverlayKind::Classes : OverlayKind::Mean));
        const bool detects = showsDetections();
        for (QWidget* control : std::initializer_list<QWidget*>{m_kind, m_opacity, m_order, m_score})
            control->setVisible(!showsAnnotation() && detects == (control == m_order || control == m_score));
        m_level->setVisible(!showsAnnotation());
        const double level = (detects ? m_score : m_opacity)->value() / 100.0;
        m_level->setText(detects ? formatted(Tr::tr("score from %1"), QString::number(level, 'f', 2))
                                 : Tr::tr("opacity"));
        load([request = OverlayRequest{m_frame, detects, kind(), BoxOrder(m_order->currentIndex()), level,
                                       showsAnnotation()}](
                 const Progress& progress) { return drawOverlay(request, progress); },
             [this](OverlayDrawing drawing) {
                 m_drawing = std::move(drawing);
                 m_plot->setColourBar(m_drawing.scale);
                 m_plot->setExtent({0, m_drawing.size.width()}, Plot::Range{0, m_drawing.size.height()});
                 m_plot->showPicture(m_drawing.image, {{}, m_drawing.size}, m_drawing.boxes);
             });
    }

    void point(QPointF position)
    {
        const Grid& grid = m_drawing.grid;
        if (grid.values.empty())
            return;
        const auto along = [](double share, const AxisRange& cells) {
            return std::clamp<std::int64_t>(std::int64_t(share * double(cells.count)), 0, cells.count - 1);
        };
        const std::int64_t row = along(position.y() / m_drawing.size.height(), grid.rows);
        const std::int64_t column = along(position.x() / m_drawing.size.width(), grid.columns);
        const double value = grid.values[row * grid.columns.count + column];
        Q_EMIT pointed(formatted(Tr::tr("y %1, x %2 = %3"), row * grid.rows.step, column * grid.columns.step,
                                 m_drawing.scale || !std::isfinite(value)
                                     ? briefNumber(value)
                                     : classText(m_drawing.labels, std::llround(value))));
    }

    Plot* m_plot = new Plot;
    QComboBox* m_kind = comboBox(
        Tr::tr("What to lay over the picture"),
        {Tr::tr("Mean of channels"), Tr::tr("Largest of channels"), Tr::tr("One channel"), Tr::tr("Classes")},
        [this] {
            m_isKindChosen = true;
            Q_EMIT axesChanged();
        });
    QComboBox* m_order = comboBox(Tr::tr("The order of the coordinates"),
                                  {Tr::tr("y, x, y, x"), Tr::tr("x, y, x, y"), Tr::tr("centre x, y, w, h")},
                                  [this] { refresh(); });
    QLabel* m_level = plainLabel({}, "muted");
    QSlider* m_opacity = new QSlider(Qt::Horizontal);
    QSlider* m_score = new QSlider(Qt::Horizontal);
    bool m_isKindChosen = false;
    OverlayDrawing m_drawing;
};

} // namespace

TensorPage* makeOverlayPage()
{
    return new OverlayPage;
}

} // namespace netloupe
