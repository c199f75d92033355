# cmake -DFOLDER=folder -DOUTPUT=file -P Bind.cmake
#
# Joins the Markdown files under FOLDER in the order of their names, each after a line "=== name".
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*.md)
set(bound "")
foreach(name ${names})
    file(READ ${FOLDER}/${name} text)
    string(APPEND bound "=== ${name}\n" "${text}")
endforeach()
file(WRITE ${OUTPUT} "${bound}")
