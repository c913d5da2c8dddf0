# One folder for each folder of src/.
