find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# The build gathers the whole package in build/PRESET/python, where Python can import it.
set(package ${PROJECT_BINARY_DIR}/python/taquin)
file(GLOB module_sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(taquin_python NO_EXTRAS ${module_sources})
target_link_libraries(taquin_python PRIVATE taquin::taquin)
set_target_properties(taquin_python PROPERTIES OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB package_files CONFIGURE_DEPENDS taquin/*.py taquin/*.pyi taquin/py.typed)
foreach(file IN LISTS package_files)
  configure_file(${file} ${package} COPYONLY)
endforeach()

if(SKBUILD)
  install(TARGETS taquin_python DESTINATION taquin COMPONENT python)
  install(TARGETS taquin DESTINATION taquin/bin COMPONENT python)
endif()
