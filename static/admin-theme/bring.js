// Boxes that weren't changed stay out of the request, which a whole rulebook would overflow.

document.querySelector("form.review").addEventListener("formdata", ({ target, formData }) => {
  for (const box of target.querySelectorAll(".read-move :is([type=text], textarea)")) {
    if (box.value === box.defaultValue) formData.delete(box.name);
  }
});
