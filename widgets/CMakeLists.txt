find_package(QCustomPlotQt6 REQUIRED)

# What draws without a window, for the command line too.
netloupe_library(netloupe_drawing drawing)
target_link_libraries(netloupe_drawing PUBLIC netloupe_drawn PRIVATE Qt6::Svg)

netloupe_library(netloupe_widgets common compare edit evaluate fit graph quantize series tensor run panels window)
set_target_properties(netloupe_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(netloupe_widgets
    PUBLIC netloupe_items netloupe_report netloupe_drawing Qt6::Widgets
    PRIVATE netloupe_translations Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

# QCustomPlot's header uses `signals` and `foreach`.
set_source_files_properties(tensor/Plot.cpp tensor/PlotContents.cpp tensor/PlotFigure.cpp PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(netloupe_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
